#pragma once

#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace workset {

struct LookupEntry {
    QString title;
    QString detail;
    /// Shown at the right, such as a shortcut.
    QString aside;
    /// Runs once the dialog has closed. Empty for an entry that cannot be chosen now.
    std::function<void()> choose;
};

/// A list that narrows as the user types, and runs the entry chosen. Returns at once.
void showLookup(QWidget* parent, const QString& title, std::vector<LookupEntry> entries);

} // namespace workset
