#include "ui/kit/shaped_text.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>

namespace workset {
namespace {

using ShapedLine = std::shared_ptr<const QTextLayout>;

struct LineKey {
    QString text;
    QFont font;
    /// Equal fonts differ in size on devices of other resolutions.
    double dpi = 0;
    /// Negative for the whole text.
    double room = -1;
    Qt::TextElideMode elide = Qt::ElideNone;

    bool operator==(const LineKey&) const = default;
    friend size_t qHash(const LineKey& key, size_t seed) { return qHashMulti(seed, key.text, key.room); }
};

QCache<LineKey, ShapedLine>& shapedLines()
{
    constexpr qsizetype mostCharacters = 100'000;
    static QCache<LineKey, ShapedLine> lines(mostCharacters);
    // They hold font engines, which must go before the application does.
    [[maybe_unused]] static const bool isCleared = (qAddPostRoutine([] { lines.clear(); }), true);
    return lines;
}

ShapedLine shape(QString text, const QFont& font)
{
    auto layout =
        std::make_shared<QTextLayout>(text.replace(u'\n', u' ').replace(u'\r', u' ').replace(u'\t', u' '), font);
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    layout->createLine();
    layout->endLayout();
    return layout;
}

ShapedLine kept(const LineKey& key, const auto& make)
{
    constexpr qsizetype costOfAny = 30;
    if (const ShapedLine* line = shapedLines().object(key))
        return *line;
    ShapedLine line = make();
    shapedLines().insert(key, new ShapedLine(line), costOfAny + key.text.size());
    return line;
}

} // namespace

std::shared_ptr<const QTextLayout> shapedLine(const QString& text, const QFont& font, double room,
                                              Qt::TextElideMode elide)
{
    const QFontMetricsF metrics(font);
    ShapedLine whole = kept({text, font, metrics.fontDpi()}, [&] { return shape(text, font); });
    if (widthOf(*whole) <= room || elide == Qt::ElideNone)
        return whole;
    return kept({text, font, metrics.fontDpi(), std::max(room, 0.0), elide},
                [&] { return shape(metrics.elidedText(text, elide, room), font); });
}

double widthOf(const QTextLayout& line)
{
    return line.lineAt(0).horizontalAdvance();
}

} // namespace workset
