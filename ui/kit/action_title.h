#pragma once

#include <QString>

class QAction;

namespace workset {

/// A command's words alone: without its ellipsis, or its mnemonic, which Chinese adds in brackets.
QString titleOf(const QAction& action);

} // namespace workset
