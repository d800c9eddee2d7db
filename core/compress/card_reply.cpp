#include "core/base/json.h"
#include "core/compress/cards.h"

#include <QRegularExpression>

namespace workset {
namespace {

/// Gathers named fields into cards. A field that the card already has starts the next one.
class CardCollector {
public:
    bool add(const QString& name, const QString& value)
    {
        static const QHash<QString, QString> fields{
            {"claim", "claim"},   {"结论", "claim"},     {"主张", "claim"},         {"quote", "quote"},
            {"引文", "quote"},    {"原文", "quote"},     {"location", "location"},  {"位置", "location"},
            {"source", "source"}, {"来源", "source"},    {"path", "path"},          {"file", "path"},
            {"line", "line"},     {"lines", "line"},     {"limits", "limits"},      {"limit", "limits"},
            {"限制", "limits"},   {"caveats", "limits"}, {"limitations", "limits"}, {"status", "status"}};
        const QString field = fields.value(name.toLower());
        if (field.isEmpty())
            return false;
        if (m_fields.contains(field))
            finishCard();
        m_fields.insert(field, value);
        m_open = field;
        return true;
    }

    void continueField(const QString& line)
    {
        if (line.isEmpty())
            m_open.clear();
        else if (!m_open.isEmpty())
            m_fields[m_open] += u' ' + line;
    }

    void finishCard()
    {
        static const QRegularExpression marks(R"(^(?:> *)?["“「](.*)["”」]$)");
        static const QRegularExpression nothing(R"(^(?:none(?: stated| given)?|n/a|-|无)[.。]?$)",
                                                QRegularExpression::CaseInsensitiveOption);
        QHash<QString, QString> fields = std::exchange(m_fields, {});
        for (QString& value : fields)
            value = value.simplified().replace(marks, "\\1");
        m_open.clear();
        const QString quote = fields["quote"];
        const QString claim = fields["claim"];
        const QString line = fields.contains("line") ? u':' + fields["line"] : QString();
        const QString place = fields["source"] + u' ' + fields["location"] + u' ' + fields["path"];
        if (!claim.isEmpty() || !quote.isEmpty())
            m_cards.push_back({claim.isEmpty() ? quote : claim, quote, parsePlace(place.trimmed() + line),
                               fields["limits"].remove(nothing)});
    }

    void addJson(const Json& json)
    {
        if (json.contains("claim") || json.contains("quote")) {
            addMembers(json);
            return finishCard();
        }
        for (const Json& item : json.items())
            addJson(item);
        for (const auto& [name, value] : json.members())
            addJson(value);
    }

    std::vector<EvidenceCard> take()
    {
        finishCard();
        return std::move(m_cards);
    }

private:
    void addMembers(const Json& object)
    {
        for (const auto& [name, value] : object.members()) {
            QStringList texts;
            for (const Json& item : value.isArray() ? value.items() : std::vector{value})
                texts += item.integer() ? QString::number(*item.integer()) : item.string();
            if (value.isObject())
                addMembers(value);
            else
                add(QString::fromUtf8(QByteArrayView(name)), texts.join(name.starts_with("line") ? u'-' : u' '));
        }
    }

    QHash<QString, QString> m_fields;
    QString m_open;
    std::vector<EvidenceCard> m_cards;
};

} // namespace

std::vector<EvidenceCard> parseCards(const QString& reply)
{
    static const QRegularExpression jsonStart(R"([\[{]\s*["{])");
    static const QRegularExpression jsonEnd(R"([\]}])");
    static const QRegularExpression labelled(R"(^[-*#>\d.)\s{"]*(\p{L}+)[*_"]*\s*[:：][*_]*\s*(.*?)(?:(?<="),)?$)");
    static const QRegularExpression divider(R"(^(?:[#*\s]*(?:Card|卡片)\s*\d+.*|[-=*_]{3,}|```.*|[\[\]{},\s]+)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    CardCollector cards;
    if (const qsizetype start = reply.indexOf(jsonStart); start >= 0) {
        if (const Result<Json> json = Json::parse(reply.mid(start, reply.lastIndexOf(jsonEnd) + 1 - start).toUtf8()))
            cards.addJson(*json);
        if (std::vector<EvidenceCard> found = std::exchange(cards, {}).take(); !found.empty())
            return found;
    }
    for (const QString& row : reply.split(u'\n')) {
        const QString line = row.trimmed();
        const QRegularExpressionMatch match = labelled.match(line);
        if (line.contains(divider))
            cards.finishCard();
        else if (!cards.add(match.captured(1), match.captured(2)))
            cards.continueField(line);
    }
    return cards.take();
}

} // namespace workset
