#pragma once

#include "app/command_line.h"
#include "ui/share/exports.h"

namespace workset {

/// --html, --mask and --no-text.
void addExportOptions(CommandLine& line);

struct ExportOptions {
    Disclosure disclosure = Disclosure::Everything;
    std::vector<std::pair<ExportFormat, QString>> files;

    /// Writes the files, and says on standard error what they hold.
    Result<> write(const Shareable& shareable) const;
};
/// `formats` has the options that name a file. It refuses a file before any work is done.
Result<ExportOptions> readExportOptions(const CommandLine& line, const std::map<QString, ExportFormat>& formats);

} // namespace workset
