#pragma once

#include "app/command_line.h"

namespace workset {

/// Reads options that have a parser of their own, and keeps the first error with the option's name.
class OptionReader {
public:
    explicit OptionReader(const CommandLine& line) : m_line(line) {}

    /// `parse` takes the text and gives a `Result`. An option that was not given leaves `into` as it is.
    void read(const QString& option, auto& into, const auto& parse)
    {
        if (!m_line.has(option) || m_error)
            return;
        if (auto value = parse(m_line.text(option)))
            into = *std::move(value);
        else
            m_error = Error{"--" + option + ": " + value.error().message};
    }

    /// Also the command line's own.
    const std::optional<Error>& error() const { return m_error ? m_error : m_line.error(); }

private:
    const CommandLine& m_line;
    std::optional<Error> m_error;
};

} // namespace workset
