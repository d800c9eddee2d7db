#pragma once

#include "core/lessons/lesson_page.h"

#include <functional>

// The arithmetic in which a lesson names its figures: percent(jit.call(2).window, eager.window) < 10%
namespace workset {

/// A number, some words, or whether something holds.
struct FormulaValue {
    std::variant<double, QString, bool> value;
    LabUnit unit = LabUnit::Count;
    /// The weakest among its parts.
    std::optional<Basis> basis;
    /// The published work that it was taken from.
    QString source;

    Measurement shown(const QString& formula) const;
};

/// Names with dots between them, such as jit.call(2).window.
struct FormulaName {
    QString name;
    std::optional<QString> argument;
};
using FormulaPath = std::vector<FormulaName>;

class Formula {
public:
    using Lookup = std::function<Result<FormulaValue>(const FormulaPath&)>;

    /// `line` is kept for whoever reports a fault.
    static Result<Formula> parse(const QString& text, int line = 0);

    const QString& text() const { return m_text; }
    int line() const { return m_line; }
    std::vector<FormulaPath> paths() const;
    Result<FormulaValue> evaluate(const Lookup& lookUp) const;

private:
    /// A constant, a path, or an operator on the terms before it.
    using Term = std::variant<FormulaValue, FormulaPath, QString>;
    class Parser;

    QString m_text;
    int m_line = 0;
    std::vector<Term> m_terms;
};

} // namespace workset
