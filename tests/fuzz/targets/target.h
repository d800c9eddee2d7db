#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <QStringList>

#include <stdexcept>
#include <vector>

namespace workset::fuzz {

/// Some parsers, and what must hold of them for any bytes.
struct Target {
    /// Those that are made by code, and the files of tests/fuzz/seeds/NAME. Each is accepted.
    QByteArrayList seeds() const;
    /// The inputs that once showed a fault, from tests/fuzz/findings/NAME.
    QByteArrayList findings() const;
    /// The short strings in the parsers' sources, so it cannot fall behind them.
    QByteArrayList dictionary() const;

    QString name;
    /// Folders of the checkout.
    QStringList sources;
    /// Whether the input was accepted. It throws `BrokenProperty`.
    bool (*run)(const QByteArray& input) = nullptr;
    QByteArrayList (*madeSeeds)() = nullptr;
};

const std::vector<Target>& targets();

// One file each.
Target streamsTarget();
Target wireTarget();
Target logsTarget();
Target tracesTarget();
Target settingsTarget();
Target lessonsTarget();
Target documentsTarget();
Target repliesTarget();

struct BrokenProperty : std::logic_error {
    using std::logic_error::logic_error;
};

void expect(bool holds, const char* property);

/// Whether it holds a value. An error must have words.
template <class T>
bool accepted(const Result<T>& result)
{
    expect(result || !result.error().message.trimmed().isEmpty(), "an error is never empty");
    return bool(result);
}

/// The bytes in pieces of 1 to 16, cut at places that follow from them.
QByteArrayList piecesOfInput(const QByteArray& input);
/// The same folder each time, emptied.
QString emptyFolder();
/// Gives the path.
QString putFile(const QString& path, const QByteArray& bytes);
/// The contents of a folder's files, by name.
QByteArrayList filesIn(const QString& folder, const QStringList& patterns = {});

} // namespace workset::fuzz
