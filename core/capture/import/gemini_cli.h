#pragma once

#include <QString>

namespace workset::gemini_cli {

/// Where the harness was working, from its notes beside a folder of chats. Empty if they do not say.
QString workingFolderOf(const QString& chatsFolder);

} // namespace workset::gemini_cli
