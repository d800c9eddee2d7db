#include "core/base/fields.h"

#include "core/base/lists.h"

#include <algorithm>

namespace workset {

void FieldProblems::expected(const QString& what, const Json& found)
{
    report(Tr::tr("expected %1, found %2").arg(what, oneLine(found.dump(), 60)));
}

void FieldProblems::missing()
{
    report(Tr::tr("this key is required"));
}

void FieldProblems::checkRange(double value, Range range)
{
    const auto text = [](double number) { return QString::number(number, 'g', 15); };
    if (value < range.least)
        report(Tr::tr("%1 is below the least allowed, %2").arg(text(value), text(range.least)));
    if (value > range.most)
        report(Tr::tr("%1 is above the most allowed, %2").arg(text(value), text(range.most)));
}

void FieldProblems::checkKeys(const Json& object, const std::vector<std::string_view>& known)
{
    for (const auto& [key, value] : object.members()) {
        if (std::ranges::find(known, key) != known.end())
            continue;
        QStringList allowed;
        for (const std::string_view name : known)
            allowed.append(QString::fromUtf8(QByteArrayView(name)));
        enter(key);
        report(Tr::tr("unknown key; allowed here: %1").arg(formatList(allowed)));
        leave();
    }
}

void FieldProblems::report(const QString& problem)
{
    if (m_first)
        return;
    QString path;
    for (const auto& [key, index] : m_path) {
        if (index >= 0)
            path += QString("[%1]").arg(index);
        else
            path += (path.isEmpty() ? QString() : QString(".")) + oneLine(QByteArrayView(key), 60);
    }
    m_first = Error{path.isEmpty() ? problem : path + ": " + problem};
}

Result<Json> readJsonFile(const QString& path)
{
    const Result<QByteArray> text = readText(path);
    if (!text)
        return text.error();
    return parseHandwritten(*text, path);
}

} // namespace workset
