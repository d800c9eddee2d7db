#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/capture/export/hunt_markdown.h"
#include "ui/kit/file_chooser.h"
#include "ui/window/commands.h"
#include "ui/window/menus.h"

namespace workset {

void addExportCommands(const Workbench& bench, QMenu* menu)
{
    const Selection& selection = bench.controller.selection();
    bench.menus.add(
        menu, "exportHunt", Tr::tr("&Export Hunt as Markdown…"), {{"Ctrl+Shift+E"}},
        [bench, &selection] {
            chooseNewFile(&bench.window, Tr::tr("Markdown (*.md)"), "hunt.md",
                          [bench, &selection](const QString& path) {
                              const QString markdown = huntMarkdown(selection.snapshot(), selection.run().branch);
                              if (const Result<> written = writeFile(path, markdown.toUtf8()); !written)
                                  emit bench.controller.problem(written.error().message);
                          });
        },
        [&selection] { return selection.run().hasTask || !selection.trace().bookmarks.empty(); });
}

} // namespace workset
