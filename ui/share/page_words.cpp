#include "ui/share/page_words.h"

#include "core/analysis/meter.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/marks.h"
#include "ui/share/window_changes.h"

namespace workset {
namespace {

Json termJson(const QString& key, const QString& name, const GlossaryEntry& entry)
{
    return Json::object({{"key", key}, {"name", name}, {"help", entry.explanation}});
}

template <Keyed E>
Json allTerms()
{
    Json terms = Json::array();
    for (size_t i = 0; i < keyCount<E>; ++i)
        terms.append(termJson(keyOf(E(i)), nameOf(E(i)), entryOf(E(i))));
    return terms;
}

/// The page picks a form and fills in the number itself.
void addPlural(Json& words, const std::string& key, QString (*worded)(int))
{
    words.set(key, worded(1)).set(key + "s", worded(7).replace(u'7', "%1"));
}

Json plainWords()
{
    return Json::object({
        {"map", Tr::tr("Context map")},
        {"mapNote", Tr::tr("one row a call · blocks in the order sent · width = tokens")},
        {"cached", Tr::tr("cached")},
        {"written", Tr::tr("written")},
        {"prefixEnd", Tr::tr("prefix ends")},
        {"cacheBreak", Tr::tr("cache break")},
        {"cacheUse", Tr::tr("Cache: %1 read, %2 written, %3")},
        {"cacheUnknown", Tr::tr("cache use not reported")},
        {"call", Tr::tr("Call %1")},
        {"callOf", Tr::tr("Call %1 of %2")},
        {"callTitle", Tr::tr("Call %1: %2")},
        {"callSlider", Tr::tr("Step through the calls")},
        {"first", Tr::tr("First call")},
        {"previous", Tr::tr("Previous call")},
        {"next", Tr::tr("Next call")},
        {"last", Tr::tr("Last call")},
        {"keys", Tr::tr("← and → step through the calls. In a list, ↑ and ↓ move, and Enter opens a group.")},
        {"noCalls", Tr::tr("No call was made.")},
        {"sideCall", Tr::tr("side call")},
        {"subagent", Tr::tr("subagent %1")},
        {"tokens", Tr::tr("%1 tokens, %2")},
        {"unknown", Tr::tr("unknown")},
        {"noPrice", Tr::tr("no price in the profile")},
        {"workingSet", Tr::tr("Working set")},
        {"workingSetOf", Tr::tr("Working set · call %1")},
        {"sizesAre", Tr::tr("sizes %1")},
        {"prefixEnds", Tr::tr("Cache prefix ends here: %1 read, %2")},
        {"blockColumn", Tr::tr("Block")},
        {"kindColumn", Tr::tr("Kind")},
        {"sizeColumn", Tr::tr("Tokens")},
        {"changeColumn", Tr::tr("Change")},
        {"whyColumn", Tr::tr("Why it is here")},
        {"chooseBlock", Tr::tr("Select a block to read it.")},
        {"notInWindow", Tr::tr("not in this call's window")},
        {"noText", Tr::tr("There is no text.")},
        {"leftOut", Tr::tr("The text is left out of this export.")},
        {"showAll", Tr::tr("Show the rest")},
        {"showFull", Tr::tr("Show the full text that this stands for")},
        {"replyOf", Tr::tr("Reply · call %1")},
        {"task", Tr::tr("Task")},
        {"answer", Tr::tr("Answer")},
        {"bookmarks", Tr::tr("Bookmarks")},
        {"warnings", Tr::tr("Warnings")},
        {"findings", Tr::tr("Findings (%1)")},
        {"noFindings", Tr::tr("Nothing to mend: no cache broke, and nothing large was carried in vain.")},
        {"remedy", Tr::tr("Remedy")},
        {"more", Tr::tr("and %1 more")},
        {"comparison", Tr::tr("The runs")},
        {"chooseRun", Tr::tr("Select a run to step through it below.")},
        {"peaks", Tr::tr("Each run's largest window, on one scale")},
        {"least", Tr::tr("the least")},
        {"leastNote", Tr::tr("marks the least in its column.")},
        {"lightTheme", Tr::tr("Light")},
        {"darkTheme", Tr::tr("Dark")},
        {"madeWith",
         Tr::tr("Exported from Workset %1. This page is one file, and makes no request.").arg(WORKSET_VERSION)},
    });
}

} // namespace

Json pageWording()
{
    Json words = plainWords();
    addPlural(words, "block", [](int n) { return Tr::tr("%Ln block(s)", nullptr, n); });
    addPlural(words, "earlierBlock", [](int n) { return Tr::tr("%Ln earlier block(s)", nullptr, n); });
    addPlural(words, "toolDefinition", [](int n) { return Tr::tr("%Ln tool definition(s)", nullptr, n); });
    addPlural(words, "preloadedFile", [](int n) { return Tr::tr("%Ln preloaded file(s)", nullptr, n); });
    for (size_t i = 1; i < keyCount<WorkingSetRow::Change>; ++i) {
        const auto change = WorkingSetRow::Change(i);
        words.set("change_" + keyOf(change).toStdString(), nameOf(change));
    }
    QString letters;
    for (size_t i = 0; i < keyCount<BlockKind>; ++i)
        letters += letterOf(BlockKind(i));
    const Json figures = Json::array({termJson("window", Tr::tr("In the window"), entryOf(Term::Window)),
                                      termJson("admitted", Tr::tr("Material admitted"), entryOf(Term::Admitted)),
                                      termJson("processed", Tr::tr("Processed so far"), entryOf(Term::Processed)),
                                      termJson("cost", Tr::tr("Cost so far"), entryOf(Term::Cost))});
    return Json::object({{"words", words},
                         {"kinds", allTerms<BlockKind>()},
                         {"bases", allTerms<Basis>()},
                         {"figures", figures},
                         {"letters", letters}});
}

} // namespace workset
