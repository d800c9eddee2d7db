#pragma once

#include <QTemporaryDir>

namespace workset {

/// A private folder, workset-PURPOSE-XXXXXX, for copies of the user's text. Making one also removes those of the same
/// purpose that a killed program has left behind.
class TemporaryFolder : public QTemporaryDir {
public:
    explicit TemporaryFolder(const QString& purpose);
    ~TemporaryFolder();

private:
    /// Holds a lock on the folder, which the system lifts however the program ends.
    int m_descriptor = -1;
};

} // namespace workset
