#include "core/compress/facts.h"

#include <QRegularExpression>

namespace workset {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr QStringView exceptionWords(
    uR"(\b(?:except\w*|exempt\w*|unless|exclud\w+|other than|apart from|provided that|only (?:if|when|where)|)"
    R"((?:not|n['’]t) (?:apply|cover\w*|affect\w*|includ\w+)|unaffected|notwithstanding|ineligible|)"
    R"((?:not|n['’]t|never|no longer) (?:be )?(?:eligible|entitled|qualify|applicable|allowed|permitted|valid|)"
    R"(available (?:to|for)|extend to|count))\b)");

/// Calls `take` for each match, and blanks those that it takes so that later patterns do not see them again.
void consumeMatches(QString& text, const QRegularExpression& pattern, const auto& take)
{
    const QString searched = text;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(searched)) {
        if (take(match))
            text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    }
}

int monthNumber(const QString& month)
{
    static const QStringList names = QString("jan feb mar apr may jun jul aug sep oct nov dec").split(u' ');
    return month.front().isDigit() ? month.toInt() : int(names.indexOf(month.left(3).toLower())) + 1;
}

void takeDates(QString& text, std::vector<Fact>& facts)
{
    static const QString month = R"((?<m>Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|)"
                                 R"(Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b)";
    static const QString day = R"((?<d>\d\d?)(?:st|nd|rd|th)?\b)";
    static const QString year = R"((?:\.?,? (?<y>\d{4})\b))";
    static const std::array forms{
        QRegularExpression(R"((?<!\d)(?<y>\d{4})([-/.])(?<m>\d\d?)\2(?<d>\d\d?)(?!\d))"),
        QRegularExpression(R"((?:(?<y>\d{4}) ?年 ?)?(?<m>\d\d?) ?月(?: ?(?<d>\d\d?) ?[日号])?)"),
        QRegularExpression("\\b" + day + " (?:of )?" + month + year + u'?'),
        QRegularExpression("\\b" + month + "\\.? " + day + year + u'?'), QRegularExpression("\\b" + month + year)};
    for (const QRegularExpression& form : forms) {
        consumeMatches(text, form, [&](const QRegularExpressionMatch& match) {
            const int number = monthNumber(match.captured("m"));
            if (number < 1 || number > 12 || match.captured("d").toInt() > 31)
                return false;
            const QString value =
                QString("%1-%2-%3").arg(match.captured("y")).arg(number).arg(match.captured("d").toInt());
            facts.push_back({FactKind::Date, match.captured(), value});
            return true;
        });
    }
    // The order of day and month is not known, so such a date equals only itself.
    static const QRegularExpression local(R"(\b\d\d?([/.])\d\d?\1\d{4}\b)");
    consumeMatches(text, local, [&](const QRegularExpressionMatch& match) {
        facts.push_back({FactKind::Date, match.captured(), match.captured()});
        return true;
    });
}

void takePaths(QString& text, std::vector<Fact>& facts)
{
    static const QRegularExpression path(
        R"(https?://[\w./?=&%#~:+-]*[\w/]|(?<![\w/.-])(?:[.~]{0,2}/[\w.-]*[a-zA-Z][\w./-]*\w|[\w.-]+(?:/[\w.-]+){2,}(?<=[a-zA-Z])|)"
        R"([\w./-]*\w\.(?:md|txt|html?|pdf|csv|json|ya?ml|toml|xml|ini|conf|log|sql|sh|py|[jt]sx?|go|rs|java|rb|[ch](?:pp)?)\b))"
        R"((?::\d+(?:-\d+)?)?)");
    static const QRegularExpression lines(R"(:\d+(?:-\d+)?$)");
    consumeMatches(text, path, [&](const QRegularExpressionMatch& match) {
        facts.push_back({FactKind::Path, match.captured(), match.captured().remove(lines)});
        return true;
    });
}

QString unitOf(const QString& written)
{
    static const QHash<QString, QString> same{
        {"percent", "%"}, {"per cent", "%"}, {"％", "%"},    {"秒", "second"},  {"分钟", "minute"}, {"小时", "hour"},
        {"天", "day"},    {"日", "day"},     {"周", "week"}, {"个月", "month"}, {"年", "year"},     {"美元", "$"},
        {"dollar", "$"},  {"usd", "$"},      {"欧元", "€"},  {"euro", "€"},     {"eur", "€"},       {"元", "¥"}};
    const QString unit = written.toLower();
    return same.value(unit, unit);
}

void takeNumbers(QString& text, std::vector<Fact>& facts)
{
    static const QRegularExpression number(
        R"((?<![\w.])(?<![a-z]-)([$€£¥])?(\d+(?:,\d{3})*(?:[.:]\d+)*))"
        R"((?:[ -]?(?:(?:business |working |calendar )?(percent|per cent|ms|second|minute|hour|day|week|month|year|)"
        R"(dollar|euro|usd|eur|[kmgt]i?b|byte|token|kg|km)s?\b|([%％秒天日周年元]|分钟|小时|个月|美元|欧元)))?)",
        anyCase);
    consumeMatches(text, number, [&](const QRegularExpressionMatch& match) {
        const QString unit = unitOf(match.hasCaptured(1) ? match.captured(1) : match.captured(3) + match.captured(4));
        facts.push_back({FactKind::Number, match.captured(), match.captured(2).remove(u',') + unit, unit});
        return true;
    });
}

void findQuotes(const QString& text, std::vector<Fact>& facts)
{
    static const QRegularExpression quote(
        R"re((?<![\w=(])"(\S[^"]{2,}(?<=\S))"(?!\w)|“([^”]{2,})”|[「『]([^」』]{2,})[」』])re");
    for (const QRegularExpressionMatch& match : quote.globalMatch(text))
        facts.push_back({FactKind::Quote, match.captured(), match.captured(match.lastCapturedIndex()).toLower()});
}

} // namespace

std::vector<Fact> factsIn(const QString& sentence)
{
    static const QRegularExpression negation(
        exceptionWords.toString() +
            R"(|\b(?:not|no|never|none|neither|nor|nobody|nothing|cannot|without|if|only|until|as long as)\b|\w+n['’]t\b|)"
            R"(不(?![同断少仅错久过])|没有|未(?!来)|无(?![论线])|禁止|除非|除了|除外|例外|豁免|如果|若(?!干)|(?<!不)仅|只有|只要|否则|前提)",
        anyCase);
    static const QRegularExpression requirement(
        R"(\b(?:must|shall|should|required?s?|needs? to|ha(?:ve|s) to|mandatory|may not)\b|必须|务必|应当|应该|需要|须|不得|要求)",
        anyCase);
    static const QRegularExpression digit(R"(\d)");
    std::vector<Fact> facts;
    if (const QRegularExpressionMatch match = negation.match(sentence); match.hasMatch())
        facts.push_back({FactKind::Negation, match.captured()});
    if (const QRegularExpressionMatch match = requirement.match(sentence); match.hasMatch())
        facts.push_back({FactKind::Requirement, match.captured()});
    findQuotes(sentence, facts);
    QString rest = sentence;
    takePaths(rest, facts);
    if (rest.contains(digit)) {
        takeDates(rest, facts);
        takeNumbers(rest, facts);
    }
    return facts;
}

bool statesException(const QString& sentence)
{
    static const QRegularExpression exception(
        exceptionWords.toString() + "|除非|除了|除外|例外|豁免|不适用|不受|不包括|仅限|前提", anyCase);
    return sentence.contains(exception);
}

} // namespace workset
