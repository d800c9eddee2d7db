#include "ui/window/layouts.h"

#include "core/base/tr.h"

namespace workset {

std::vector<PanelLayout> panelLayouts(bool isShortScreen)
{
    using Column = PanelLayout::Column;
    const Column details =
        isShortScreen
            ? Column{27, {{50, {"block"}, {}}, {0, {"cache"}, {}}, {50, {"offloaded", "subagents"}, {}}}}
            : Column{27, {{50, {"block"}, {}}, {0, {"cache"}, {}}, {30, {"offloaded"}, {}}, {20, {"subagents"}, {}}}};
    return {
        {"learn",
         Tr::tr("Learn"),
         Tr::tr("What the model is given, what that costs, and what it says."),
         {{72,
           {{50, {"map"}, {}},
            {50, {"workingSet"}, {"block", "cache", "offloaded", "subagents", "findings", "search"}}}},
          {28, {{60, {"tokens"}, {}}, {40, {"reply"}, {"workspace", "hunt"}}}}}},
        {"debug",
         Tr::tr("Debug"),
         Tr::tr("Why a harness's cache missed, and what fills its window."),
         {{23, {{60, {"tokens"}, {"workspace", "hunt"}}, {40, {"cache"}, {}}}},
          {49, {{45, {"map"}, {}}, {55, {"findings", "workingSet", "search"}, {"reply"}}}},
          {28, {{55, {"block"}, {}}, {45, {}, {"offloaded", "subagents"}}}}}},
        {"hunt",
         Tr::tr("Hunt"),
         Tr::tr("The files, your commands and your bookmarks, for finding a bug by hand."),
         {{22, {{55, {"workspace"}, {}}, {45, {"hunt"}, {}}}},
          {48,
           {{64, {"block"}, {"workingSet", "findings", "search", "cache", "offloaded", "subagents"}},
            {36, {"reply"}, {}}}},
          {30, {{50, {"map"}, {}}, {50, {"tokens"}, {}}}}}},
        {"everything",
         Tr::tr("Everything"),
         Tr::tr("All the panels that follow a run."),
         {{18, {{55, {"workspace"}, {"hunt"}}, {45, {"tokens"}, {}}}},
          {55, {{45, {"map"}, {}}, {35, {"workingSet", "findings"}, {"search"}}, {20, {"reply"}, {}}}},
          details}},
    };
}

} // namespace workset
