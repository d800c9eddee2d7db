#include "core/base/tr.h"
#include "ui/share/export_dialog.h"
#include "ui/window/commands.h"
#include "ui/window/menus.h"

namespace workset {

void addExportCommands(const Workbench& bench, QMenu* menu)
{
    const Selection& selection = bench.controller.selection();
    const auto offer = [&](const QString& name, const QString& text, const QKeySequence& keys, ExportFormat format) {
        bench.menus.add(
            menu, name, text, {keys},
            [window = &bench.window, &selection, format] {
                const RunState& run = selection.run();
                new ExportDialog(window, TraceSubject{run.snapshot, run.branch, run.tracePath}, format);
            },
            [&selection, format] {
                const bool hasBookmarks = format != ExportFormat::Page && !selection.trace().bookmarks.empty();
                return !selection.run().isPartial && (selection.run().hasTask || hasBookmarks);
            });
    };
    offer("exportPage", Tr::tr("Export as a &Web Page…"), {"Ctrl+Shift+H"}, ExportFormat::Page);
    offer("exportCopy", Tr::tr("Export a Masked Cop&y…"), {"Ctrl+Shift+Y"}, ExportFormat::TraceCopy);
    offer("exportHunt", Tr::tr("&Export Hunt as Markdown…"), {"Ctrl+Shift+E"}, ExportFormat::Markdown);
}

} // namespace workset
