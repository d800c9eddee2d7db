#include "core/lessons/formula.h"

#include "core/base/tr.h"
#include "core/lab/lab_text.h"

#include <QRegularExpression>

namespace workset {
namespace {

FormulaValue joined(const FormulaValue& left, const FormulaValue& right)
{
    return {.basis = std::max(left.basis, right.basis), .source = left.source.isEmpty() ? right.source : left.source};
}

Result<FormulaValue> calculate(const QString& sign, const FormulaValue& left, const FormulaValue& right)
{
    FormulaValue result = joined(left, right);
    const double a = std::get<double>(left.value);
    const double b = std::get<double>(right.value);
    if ((sign == "/" || sign == "percent") && b == 0)
        return Error{Tr::tr("It divides by zero.")};
    result.unit = left.unit == LabUnit::Count ? right.unit : left.unit;
    if (sign == "percent") {
        result.value = 100 * a / b;
        result.unit = LabUnit::Percent;
    } else if (sign == "/") {
        result.value = a / b;
        result.unit = right.unit == LabUnit::Count ? left.unit : LabUnit::Count;
    } else if (sign == "+" || sign == "-" || sign == "*") {
        result.value = sign == "+" ? a + b : sign == "-" ? a - b : a * b;
    } else {
        result.value = (sign.contains(u'<') && a < b) || (sign.contains(u'>') && a > b) || (sign.size() > 1 && a == b);
    }
    return result;
}

Result<FormulaValue> combine(const QString& sign, const FormulaValue& left, const FormulaValue& right)
{
    FormulaValue result = joined(left, right);
    const bool areAlike = left.value.index() == right.value.index();
    if (sign == "==" || sign == "!=") {
        if (!areAlike)
            return Error{Tr::tr("“%1” needs two things of one kind.").arg(sign)};
        result.value = (left.value == right.value) == (sign == "==");
        return result;
    }
    if (sign == "and" || sign == "or") {
        if (!areAlike || !std::holds_alternative<bool>(left.value))
            return Error{Tr::tr("“%1” needs conditions.").arg(sign)};
        const bool a = std::get<bool>(left.value);
        result.value = sign == "and" ? a && std::get<bool>(right.value) : a || std::get<bool>(right.value);
        return result;
    }
    if (!areAlike || !std::holds_alternative<double>(left.value))
        return Error{Tr::tr("“%1” needs numbers.").arg(sign)};
    return calculate(sign, left, right);
}

} // namespace

class Formula::Parser {
public:
    explicit Parser(const QString& text)
    {
        static const QRegularExpression token(R"("[^"]*"|'[^']*'|\d+(?:\.\d+)?%?|\w+|[<>=!]=|\S)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch& match : token.globalMatch(text))
            m_tokens.append(match.captured());
    }

    Result<std::vector<Term>> parse()
    {
        // This also bounds the depth of the descent.
        constexpr qsizetype mostTokens = 400;
        if (m_tokens.size() > mostTokens)
            return Error{Tr::tr("It is too long. Name its parts under “figures”.")};
        operation(0);
        if (!m_tokens.isEmpty())
            unexpected();
        if (m_error)
            return *m_error;
        return m_terms;
    }

private:
    static bool isName(const QString& token) { return !token.isEmpty() && token.front().isLetter(); }
    /// Wide digits, as a Chinese keyboard types them, would be read as zero.
    static bool isNumber(const QString& token)
    {
        return !token.isEmpty() && token.front().isDigit() && token.toUtf8().size() == token.size();
    }
    static bool isQuoted(const QString& token)
    {
        return token.size() > 1 && (token.front() == u'"' || token.front() == u'\'');
    }

    QString next() const { return m_tokens.value(0); }
    bool take(const char* token)
    {
        const bool isNext = next() == QLatin1String(token);
        if (isNext)
            m_tokens.removeFirst();
        return isNext;
    }
    void expect(const char* token)
    {
        if (!take(token))
            unexpected();
    }
    void unexpected()
    {
        if (!m_error)
            m_error = {m_tokens.isEmpty() ? Tr::tr("It ends too early.") : Tr::tr("“%1” is out of place.").arg(next())};
        m_tokens.clear();
    }
    QString takeWords()
    {
        const QString token = m_tokens.takeFirst();
        return isQuoted(token) ? token.sliced(1, token.size() - 2) : token;
    }

    void operation(qsizetype level)
    {
        static const QList<QStringList> levels{
            {"or"}, {"and"}, {"<", "<=", ">", ">=", "==", "!="}, {"+", "-"}, {"*", "/"}};
        constexpr qsizetype comparisons = 2;
        if (level == levels.size())
            return operand();
        if (level == comparisons && take("not")) {
            operation(level);
            m_terms.emplace_back(QString("not"));
            return;
        }
        for (operation(level + 1); levels[level].contains(next());) {
            const QString sign = m_tokens.takeFirst();
            operation(level + 1);
            m_terms.emplace_back(sign);
        }
    }

    void operand()
    {
        if (take("(")) {
            operation(0);
            expect(")");
        } else if (take("percent")) {
            expect("(");
            operation(0);
            expect(",");
            operation(0);
            expect(")");
            m_terms.emplace_back(QString("percent"));
        } else if (isNumber(next())) {
            const LabUnit unit = next().endsWith(u'%') ? LabUnit::Percent : LabUnit::Count;
            m_terms.emplace_back(FormulaValue{takeWords().remove(u'%').toDouble(), unit});
        } else if (isQuoted(next())) {
            m_terms.emplace_back(FormulaValue{takeWords()});
        } else {
            path();
        }
    }

    void path()
    {
        FormulaPath names;
        do {
            if (!isName(next()))
                return unexpected();
            names.push_back({takeWords()});
            if (!take("("))
                continue;
            if (!isName(next()) && !isNumber(next()) && !isQuoted(next()))
                return unexpected();
            names.back().argument = takeWords();
            expect(")");
        } while (take("."));
        m_terms.emplace_back(std::move(names));
    }

    QStringList m_tokens;
    std::vector<Term> m_terms;
    std::optional<Error> m_error;
};

Measurement FormulaValue::shown(const QString& formula) const
{
    if (const double* number = std::get_if<double>(&value))
        return {formatQuantity(*number, {.unit = unit}), *number, unit, basis, formula, source};
    const bool* holds = std::get_if<bool>(&value);
    return {.text = !holds ? std::get<QString>(value) : *holds ? Tr::tr("yes") : Tr::tr("no"), .formula = formula};
}

Result<Formula> Formula::parse(const QString& text, int line)
{
    Result<std::vector<Term>> terms = Parser(text).parse();
    if (!terms)
        return terms.error();
    Formula formula;
    formula.m_text = text.simplified();
    formula.m_line = line;
    formula.m_terms = *std::move(terms);
    return formula;
}

std::vector<FormulaPath> Formula::paths() const
{
    std::vector<FormulaPath> paths;
    for (const Term& term : m_terms) {
        if (const auto* path = std::get_if<FormulaPath>(&term))
            paths.push_back(*path);
    }
    return paths;
}

Result<FormulaValue> Formula::evaluate(const Lookup& lookUp) const
{
    QList<FormulaValue> stack;
    const auto valueOf = [&](const Term& term) -> Result<FormulaValue> {
        if (const auto* constant = std::get_if<FormulaValue>(&term))
            return *constant;
        if (const auto* path = std::get_if<FormulaPath>(&term))
            return lookUp(*path);
        const auto& sign = std::get<QString>(term);
        FormulaValue right = stack.takeLast();
        if (sign != "not")
            return combine(sign, stack.takeLast(), right);
        if (!std::holds_alternative<bool>(right.value))
            return Error{Tr::tr("“%1” needs conditions.").arg(sign)};
        right.value = !std::get<bool>(right.value);
        return right;
    };
    for (const Term& term : m_terms) {
        const Result<FormulaValue> value = valueOf(term);
        if (!value)
            return value;
        stack.append(*value);
    }
    return stack.value(0);
}

} // namespace workset
