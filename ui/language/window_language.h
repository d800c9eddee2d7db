#pragma once

#include <QString>

class QWidget;

namespace workset {

class Controller;

/// Installs the wanted language, and gives the window's fonts a Simplified Chinese one to fall back on.
void installWindowLanguage();
/// Lets the user choose the language, and start again in it on what is open.
void showLanguageDialog(QWidget* window, Controller& controller);

} // namespace workset
