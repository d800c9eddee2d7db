#include "core/retrieval/index/vector_math.h"

#include "core/retrieval/index/bm25.h"

#include <cmath>

namespace workset {

QByteArray quantised(const Embedding& embedding)
{
    double largest = std::numeric_limits<float>::min();
    for (const double value : embedding)
        largest = std::max(largest, std::abs(value));
    QByteArray bytes;
    bytes.reserve(std::ssize(embedding));
    for (const double value : embedding)
        bytes += char(std::lround(value / largest * 127));
    return bytes;
}

double cosineOf(QByteArrayView a, QByteArrayView b)
{
    if (a.size() != b.size())
        return 0;
    qint64 ab = 0;
    qint64 aa = 0;
    qint64 bb = 0;
    for (qsizetype i = 0; i < a.size(); ++i) {
        const auto x = qint64(qint8(a.data()[i]));
        const auto y = qint64(qint8(b.data()[i]));
        ab += x * y;
        aa += x * x;
        bb += y * y;
    }
    return ab == 0 ? 0 : double(ab) / std::sqrt(double(aa) * double(bb));
}

std::vector<double> fusedScores(std::span<const double> a, std::span<const double> b)
{
    // With the customary 60, any two middling places beat a first, and an answer that shares no word is lost.
    constexpr double damping = 2;
    std::vector<double> fused(a.size());
    for (const std::span<const double> scores : {a, b}) {
        double rank = 0;
        for (const size_t position : highestScores(scores))
            fused[position] += 1 / (damping + ++rank);
    }
    return fused;
}

} // namespace workset
