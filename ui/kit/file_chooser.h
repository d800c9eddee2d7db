#pragma once

#include <QWidget>

#include <functional>

// File dialogs that do not block. `chosen` is not called if the user cancels.
namespace workset {

using PathHandler = std::function<void(const QString&)>;

void chooseFolder(QWidget* parent, const PathHandler& chosen);
void chooseFile(QWidget* parent, const QString& filter, const QString& startFolder, const PathHandler& chosen);
void chooseNewFile(QWidget* parent, const QString& filter, const QString& suggestedName, const PathHandler& chosen);

} // namespace workset
