#pragma once

#include "app/console_output.h"
#include "app/interruption.h"

#include <QCommandLineParser>

namespace workset {

/// One command's arguments. Reading a malformed value records an error, to be checked once after all are read.
class CommandLine {
public:
    CommandLine(QString usage, QString description);

    /// An empty `valueName` makes it a flag.
    void add(const QString& name, const QString& valueName, const QString& help);
    /// Gives the exit status if the command should not go on: after --help, or on wrong usage.
    std::optional<Exit> parse(const QStringList& arguments, int leastPositional, int mostPositional);

    /// Stands in if no argument was given.
    void assumePositional(const QString& usual) { m_usual = {usual}; }
    QStringList positional() const
    {
        return m_parser.positionalArguments().isEmpty() ? m_usual : m_parser.positionalArguments();
    }
    bool has(const QString& name) const { return m_parser.isSet(name); }
    QString text(const QString& name) const { return m_parser.value(name); }
    QStringList texts(const QString& name) const { return m_parser.values(name); }
    /// Also takes "32k" and "1M".
    std::optional<qint64> count(const QString& name, qint64 most = 1'000'000'000);
    std::optional<double> amount(const QString& name);
    /// Takes "80" and "80%".
    std::optional<double> percentage(const QString& name);
    const std::optional<Error>& error() const { return m_error; }

private:
    QString m_usage;
    QString m_description;
    QCommandLineParser m_parser;
    QStringList m_usual;
    std::optional<Error> m_error;
};

} // namespace workset
