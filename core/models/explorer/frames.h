#pragma once

#include <QStringList>

#include <optional>

namespace workset::explorer {

struct Frame {
    /// Either may be empty: Go and Rust give the function and the file on lines of their own.
    QString path;
    QString function;
    /// Zero where the trace does not give it.
    int line = 0;
    /// In the language's own library, where the fault seldom lies.
    bool isRuntime = false;
};

/// One line of a stack trace of Python, JavaScript, Java, Go, Rust, C or C++, or a compiler's complaint.
std::optional<Frame> frameIn(const QString& line);
/// Matches the path of a source file or a document, on any machine.
const QString& filePattern();
QString tidyPath(QString path);

} // namespace workset::explorer
