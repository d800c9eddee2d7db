#include "tests/fuzz/targets/mutator.h"

#include <QRegularExpression>

namespace workset::fuzz {
namespace {

const QByteArrayList& extremeNumbers()
{
    static const QByteArrayList numbers = QByteArray("-1 0 1 0.5 255 65536 999999999 2000000000 2147483647 2147483648 "
                                                     "-2147483649 1000000000000 8999999999999999999 "
                                                     "-8999999999999999999 1e308 1e-308")
                                              .split(' ');
    return numbers;
}

/// The JSON with which the text ends, as in "data: {…}", and where that starts.
std::pair<Json, qsizetype> jsonEnding(const QByteArray& text)
{
    const qsizetype start = text.startsWith('[') ? 0 : text.indexOf('{');
    const Result<Json> json = start < 0 ? Error() : Json::parse(text.sliced(start));
    return {json ? *json : Json(), start};
}

} // namespace

Mutator::Mutator(const QByteArrayList& seeds, QByteArrayList words) : m_words(std::move(words))
{
    m_words << ""
            << " "
            << "\n"
            << "\r"
            << "\""
            << "%1"
            << "../"
            << "\xEF\xBB\xBF"
            << "\xF0\x9F"
            << "登录" << QByteArray(1, '\0');
    m_values = {Json(), true, false, Json::array(), Json::object()};
    for (const QByteArray& seed : seeds) {
        learn(jsonEnding(seed).first);
        m_lines += seed.split('\n');
    }
    for (const QByteArray& line : std::as_const(m_lines))
        learn(jsonEnding(line).first);
}

QByteArray Mutator::mutated(const QByteArray& input, Dice& dice) const
{
    QByteArrayList lines = jsonEnding(input).first.isNull() ? input.split('\n') : QByteArrayList{input};
    const qsizetype at = dice.below(lines.size());
    const QByteArray line = lines[at];
    const auto [json, start] = jsonEnding(line);
    switch (dice.below(lines.size() > 1 ? 12 : 8)) {
    case 0: lines[at] = withTextChanged(line, dice); break;
    case 8: lines.remove(at); break;
    case 9: lines.insert(dice.below(lines.size()), line); break;
    case 10: lines.swapItemsAt(at, dice.below(lines.size())); break;
    case 11: lines.insert(at, dice.pick(m_lines)); break;
    default:
        lines[at] =
            json.isNull() ? withTextChanged(line, dice) : line.first(start) + withValueChanged(json, dice).dump();
    }
    return lines.join('\n');
}

void Mutator::learn(const Json& json)
{
    if (!json.isNull())
        m_values.push_back(json);
    for (const auto& [key, value] : json.members()) {
        if (const QByteArray word = QByteArrayView(key).toByteArray(); !m_words.contains(word))
            m_words.append(word);
        learn(value);
    }
    for (const Json& item : json.items())
        learn(item);
}

Json Mutator::anyValue(Dice& dice) const
{
    constexpr qsizetype emptyValues = 5;
    switch (dice.below(4)) {
    case 0: return *Json::parse(dice.pick(extremeNumbers()));
    case 1: return dice.pick(m_words);
    case 2: return m_values[size_t(dice.below(emptyValues))];
    default: return dice.pick(m_values);
    }
}

Json Mutator::withValueChanged(const Json& json, Dice& dice) const
{
    if (json.size() == 0) {
        // A small number may be the id of another row.
        if (json.number() && dice.below(4) > 0)
            return dice.below(2) == 0 ? Json(dice.below(24)) : *Json::parse(dice.pick(extremeNumbers()));
        return json.isString() && dice.below(2) == 0 ? Json(withTextChanged(json.utf8(), dice)) : anyValue(dice);
    }
    const auto at = size_t(dice.below(json.size()));
    const qsizetype change = dice.below(12);
    if (json.isObject()) {
        const auto [key, value] = json.members()[at];
        Json changed = json;
        if (change == 0)
            return changed.remove(key);
        if (change == 1)
            return changed.set(dice.pick(m_words).toStdString(),
                               dice.below(2) == 0 ? anyValue(dice) : Json(dice.below(24)));
        return changed.set(key, change == 2 ? anyValue(dice) : withValueChanged(value, dice));
    }
    std::vector<Json> items = json.items();
    if (change == 0)
        items.erase(items.begin() + qsizetype(at));
    else if (change <= 2)
        items.insert(items.begin() + qsizetype(at), change == 1 ? anyValue(dice) : dice.pick(items));
    else
        items[at] = withValueChanged(items[at], dice);
    return Json::array(items);
}

QByteArray Mutator::withTextChanged(QByteArray text, Dice& dice) const
{
    static const QRegularExpression digits(R"(\d+)");
    const qsizetype at = dice.below(text.size() + 1);
    const qsizetype length = std::min(1 + dice.below(12), text.size() - at);
    switch (dice.below(7)) {
    case 0: return text.first(at);
    case 1: return text.remove(at, length);
    case 2: return text.insert(at, char(dice.below(256)));
    case 3: return text.insert(at, text.sliced(at, length).repeated(1 + dice.below(300)));
    case 4: return text.insert(at, dice.pick(m_words));
    default: break;
    }
    const QRegularExpressionMatch number = digits.match(QString::fromLatin1(text), at);
    return number.hasMatch()
               ? text.replace(number.capturedStart(), number.capturedLength(), dice.pick(extremeNumbers()))
               : text.replace(at, length, dice.pick(m_words));
}

} // namespace workset::fuzz
