#include "core/trace/reason.h"

#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "core/trace/shown_label.h"

namespace workset {
namespace {

QString wordingOf(Rule rule)
{
    switch (rule) {
    case Rule::Unstated: return {};
    case Rule::StrategyTool: return Tr::tr("offered by the strategy");
    case Rule::SystemPrompt: return Tr::tr("always sent");
    case Rule::InstructionFile: return Tr::tr("stable and needed on every call: preloaded");
    case Rule::PreloadByPath: return Tr::tr("all files that fit are preloaded, in path order");
    case Rule::PreloadBySize: return Tr::tr("all files that fit are preloaded, smallest first");
    case Rule::LeftOutNote: return Tr::tr("tells the model what did not fit");
    case Rule::Task: return Tr::tr("the task: it never leaves");
    case Rule::FollowUp: return Tr::tr("your follow-up: it never leaves");
    case Rule::DelegatedTask: return Tr::tr("handed over by the parent in call %1");
    case Rule::ModelWrote: return Tr::tr("the model wrote it in call %1");
    case Rule::ModelAsked: return Tr::tr("the model asked in call %1");
    case Rule::UserWrote: return Tr::tr("you wrote it in call %1");
    case Rule::UserAsked: return Tr::tr("you asked in call %1");
    case Rule::ReadBack: return Tr::tr("read back from %2 in call %1");
    case Rule::SubagentReport: return Tr::tr("all that %1 handed back");
    case Rule::SubagentFailed: return Tr::tr("%1 ended without a report");
    case Rule::ResultPending: return Tr::tr("not run yet, so its size is unknown");
    case Rule::OverBudget: return Tr::tr("old result of %1 tokens; results held %2, over the budget of %3");
    case Rule::OverWindow: return Tr::tr("result of %1 tokens; the request needed %2 and only %3 fit");
    case Rule::UserOffloaded: return Tr::tr("you offloaded it");
    case Rule::UserDropped: return Tr::tr("you dropped it");
    case Rule::UserRestored: return Tr::tr("you restored it");
    case Rule::UserPinned: return Tr::tr("you pinned it");
    case Rule::UserUnpinned: return Tr::tr("you unpinned it");
    case Rule::UserAdded: return Tr::tr("you added it");
    case Rule::UserSystemPrompt: return Tr::tr("you edited the system prompt");
    case Rule::UserUndid: return Tr::tr("you undid an edit");
    case Rule::DidNotFit:
        return Tr::tr("files left out: %1 of %2. They do not fit in the %3 tokens free for preloading");
    case Rule::Unreadable: return Tr::tr("files left out because they could not be read: %1");
    case Rule::Answered: return Tr::tr("Answered.");
    case Rule::TurnLimit: return Tr::tr("Stopped at the turn limit (%1).");
    case Rule::TokenBudget:
        return Tr::tr("Stopped: the next call would bring the input processed to %1 tokens, over the budget of %2.");
    case Rule::RepeatedCall: return Tr::tr("Stopped: “%1” was called %2 times with the same result and no progress.");
    case Rule::Stopped: return Tr::tr("Stopped by you.");
    case Rule::WindowTooSmall:
        return Tr::tr("The window is too small: what cannot be left out or offloaded needs %1 tokens, and a window of "
                      "%2 with %3 reserved for output does not hold that. Use a larger window or a shorter task.");
    case Rule::ModelError: return "%1";
    case Rule::CostCap:
        return Tr::tr("Stopped before sending: %1 is spent, the next call could cost %2 and the spending cap is %3. "
                      "Raise the cap to go on.");
    case Rule::TokenCap:
        return Tr::tr("Stopped before sending: this model has no price, and the next call could bring its tokens to "
                      "%1, over the cap of %2. Give its profile a price or raise the token cap.");
    case Rule::OutputLimit: return Tr::tr("The reply was cut off at the limit of %1 output tokens.");
    case Rule::NoAnswer: return Tr::tr("The model ended its turn with no answer and no tool call.");
    case Rule::Unfinished: return Tr::tr("The run has not ended.");
    case Rule::BeforeCacheBreak: return Tr::tr("Paused: the next call would lose %1 cached tokens (simulated).");
    case Rule::BeforeWindowSize: return Tr::tr("Paused: the next call would hold %1 tokens, more than %2.");
    case Rule::BeforeTool: return Tr::tr("Paused before running “%1”.");
    case Rule::Retried: return Tr::tr("Attempt %1 failed and was repeated after %2 ms: %3");
    case Rule::PromptCut:
        return Tr::tr("Call %1: the server reported %2 input tokens where about %3 were sent, so it probably cut the "
                      "prompt. Enlarge its context, or set the window to the size it really has.");
    case Rule::ToolCallAsText:
        return Tr::tr("Call %1: the model wrote a tool call as plain text, so nothing ran. Use a model and a chat "
                      "template that support tools.");
    case Rule::MalformedArguments:
        return Tr::tr("Call %1: the arguments for “%2” were not a JSON object. The model was told and can try again; "
                      "if it keeps failing, allow more output or use a stronger model.");
    case Rule::WorkspaceChanged:
        return Tr::tr("The workspace has changed since the trace was written: %1 edited, %2 added, %3 removed. "
                      "Earlier results show the files as they were.");
    case Rule::HarnessTool: return Tr::tr("offered by the harness");
    case Rule::HarnessPrompt: return Tr::tr("the harness's own prompt");
    case Rule::HarnessInstructions: return Tr::tr("an instruction file that the harness loaded");
    case Rule::HarnessSkill: return Tr::tr("the harness loaded it");
    case Rule::HarnessReminder: return Tr::tr("added by the harness");
    case Rule::HarnessSummary: return Tr::tr("stands for the history that was compacted");
    case Rule::HarnessSaved: return Tr::tr("the harness saved the full text to a file");
    case Rule::HarnessRewrote: return Tr::tr("the harness rewrote it");
    case Rule::UserMessage: return Tr::tr("sent as the user's message");
    case Rule::NotInLog: return Tr::tr("sent but not logged: the reported input less the blocks shown");
    case Rule::LeftByCompaction: return Tr::tr("the history was compacted");
    case Rule::LeftUnexplained: return Tr::tr("the harness no longer sends it");
    case Rule::Compacted: return Tr::tr("The history was compacted.");
    case Rule::Resumed: return Tr::tr("The session was resumed.");
    case Rule::CountedTokens: return Tr::tr("The harness asked for a token count.");
    case Rule::CallFailed: return Tr::tr("An attempt failed and was retried: %1");
    case Rule::LogProblem: return "%1";
    case Rule::LargeOnArrival: return Tr::tr("result of %1 tokens, over the limit of %2 on arrival");
    case Rule::OverAge: return Tr::tr("a %2-call-old result of %1 tokens");
    case Rule::Masked: return Tr::tr("masked: a %2-call-old result of %1 tokens");
    case Rule::Folded:
        return Tr::tr("calls %1 to %2 are saved in full and listed here; the request needed %3 tokens, over %4");
    case Rule::Summarised:
        return Tr::tr("the model's summary of calls %1 to %2, unchecked; the request needed %3 tokens, over %4");
    case Rule::SummarisedByExtraction:
        return Tr::tr(
            "extractive summary of calls %1 to %2, made without a model; the request needed %3 tokens, over %4");
    case Rule::Carded: return Tr::tr("the model's evidence cards for a source of %1 tokens");
    case Rule::CardedByExtraction:
        return Tr::tr("extractive evidence cards, made without a model, for a source of %1 tokens");
    case Rule::Truncated: return Tr::tr("truncated from %1 tokens to at most %2");
    case Rule::CompressionPending: return Tr::tr("not written yet, so its size is an estimate");
    case Rule::SavedHistory: return Tr::tr("calls %1 to %2 as they stood before they were compacted");
    case Rule::SummaryAsked: return Tr::tr("sent to summarise calls %1 to %2; the request needed %3 tokens, over %4");
    case Rule::CardsAsked: return Tr::tr("sent to make evidence cards from a source of %1 tokens");
    case Rule::ProviderAsked: return Tr::tr("the provider is asked to manage the context itself from %1 tokens on");
    case Rule::ProviderCompacted: return Tr::tr("the provider's own compaction: opaque, and carried as it came");
    case Rule::UserFellBack: return Tr::tr("you fell back to the fuller text");
    case Rule::UserMarked: return Tr::tr("you marked the claim of card %1");
    case Rule::NotSaved:
        return Tr::tr("What was to leave the window could not be saved, so it stays in the window. %1");
    case Rule::CompressionFailed:
        return Tr::tr("Call %1 gave no usable summary or cards, so they were made by extraction, without a model.");
    case Rule::SummaryTooLong:
        return Tr::tr(
            "Call %1 gave a summary of %2 tokens where %3 fit, so one was made by extraction, without a model.");
    case Rule::StoredNotes: return Tr::tr("notes from earlier runs on this workspace");
    case Rule::ProgressBroughtBack: return Tr::tr("the progress file, brought back after a compaction");
    case Rule::Recited: return Tr::tr("the progress file, recited at the end of the window");
    case Rule::NotesUnreadable: return Tr::tr("The notes could not be read, so the run goes on without them. %1");
    case Rule::SubagentDetails: return Tr::tr("the details that %1 saved");
    case Rule::HandedToSubagent: return Tr::tr("handed to the subagent by its parent in call %1");
    case Rule::SubagentBudget:
        return Tr::tr("Stopped: the subagent's next call would bring its input to %1 tokens, over its budget of %2.");
    case Rule::SubagentTooDeep: return Tr::tr("no subagent was started: the depth limit is %1");
    case Rule::SubagentCancelled: return Tr::tr("The subagent was cancelled.");
    case Rule::ImportedInstructions: return Tr::tr("imported by %1");
    case Rule::OutsideInstructions: return Tr::tr("an instruction file outside the workspace, which you allowed");
    case Rule::StandingRule: return Tr::tr("a rule that always applies");
    case Rule::FileList:
    case Rule::FileListAppended: return Tr::tr("%1 of %2 entries, breadth first");
    case Rule::EnvironmentAhead: return Tr::tr("the environment, ahead of the history");
    case Rule::RepoMap: return Tr::tr("the highest-ranked definitions, for a budget of %1 tokens");
    case Rule::RetrievedChunk: return Tr::tr("ranked %1 of %2 for the task, before the first call");
    case Rule::TierOverview: return Tr::tr("the overview from which the model descends");
    case Rule::CatalogueListing: return Tr::tr("describes %1 entries that can be loaded");
    case Rule::AlwaysAdmitted: return Tr::tr("in the catalogue, and always loaded");
    case Rule::EnvironmentAppended: return Tr::tr("the environment, after each message");
    case Rule::NestedInstructions: return Tr::tr("applies to %1, which was read in call %2");
    case Rule::PathRule: return Tr::tr("its pattern %1 matches %2");
    case Rule::AdmittedByRank: return Tr::tr("ranked %1 of %2 in the catalogue for your message");
    case Rule::AdmittedByModel: return Tr::tr("the model loaded it in call %1");
    case Rule::SlashCommand: return Tr::tr("you asked for it with /%1");
    case Rule::StableTier: return Tr::tr("the %1 tier is frozen until a compaction: %2");
    case Rule::ChangeWaits:
        return Tr::tr(
            "The change to “%1” would break the prefix, so it waits for a compaction, a new run or another strategy.");
    case Rule::SupplyFailed: return Tr::tr("%1 is missing: %2");
    case Rule::LexicalFallback: return Tr::tr("Ranked by words alone, without the embeddings endpoint. %1");
    case Rule::NotImported: return Tr::tr("%1 was not loaded: %2");
    case Rule::ServerFailed: return Tr::tr("The MCP server %1 failed: %2");
    case Rule::AdmittedAgain: return Tr::tr("in use before the compaction, so it came back");
    case Rule::Mentioned: return Tr::tr("you mentioned @%1");
    case Rule::SubagentType: return Tr::tr("set by the subagent type %1");
    case Rule::FileChanged: return Tr::tr("%1 has changed since, and this no longer matches it");
    case Rule::FileGone: return Tr::tr("%1 is gone");
    case Rule::FileTouched: return Tr::tr("%1 was modified during the run, but what is shown still holds");
    case Rule::Replayed:
        return Tr::tr("This is a replay, not a run: the model's actions are those of the original. Changed: %1.");
    case Rule::LackedContent: return Tr::tr("Call %1 would have lacked %2, and its reply uses “%3” from there.");
    case Rule::MovedLine: return Tr::tr("a volatile line, moved here from %1");
    case Rule::FleetSession:
        return Tr::tr(
            "A simulated session in a team of %1. Other sessions had left %2 tokens of its first call in the cache.");
    case Rule::IndexNotKept: return "%1";
    case Rule::InstructionsCut: return Tr::tr("%1 is cut from %2 to %3 bytes by the strategy's cap");
    case Rule::PrefixReleased:
        return Tr::tr("the changes that waited take effect: the frozen request needed %1 tokens and only %2 fit");
    }
    return {};
}

/// Causes, labels and codes are stored in English. Other arguments are names or quotations, and stay as they are.
QString shownArgumentOf(Rule rule, int number, const QString& text)
{
    switch (rule) {
    case Rule::ModelError:
    case Rule::Retried:
    case Rule::CallFailed:
    case Rule::LogProblem:
    case Rule::NotSaved:
    case Rule::NotesUnreadable:
    case Rule::SupplyFailed:
    case Rule::LexicalFallback:
    case Rule::IndexNotKept:
    case Rule::Replayed: return shownText(text);
    case Rule::NotImported: return text.contains(u' ') ? shownText(text) : text;
    case Rule::ServerFailed: return number == 2 ? shownText(text) : text;
    case Rule::ChangeWaits:
    case Rule::MovedLine: return shownLabel(text);
    case Rule::LackedContent: return number == 2 ? shownLabel(text) : text;
    case Rule::StableTier: {
        QStringList titles = text.split(", ");
        std::ranges::transform(titles, titles.begin(), number == 1 ? shownKey : shownLabel);
        return titles.join(", ");
    }
    default: return text;
    }
}

/// A call's number is written as the window writes it, without separators.
bool namesCall(Rule rule, int number)
{
    using enum Rule;
    constexpr std::array first{DelegatedTask,  ModelWrote,       ModelAsked,      UserWrote,          UserAsked,
                               ReadBack,       PromptCut,        ToolCallAsText,  MalformedArguments, CompressionFailed,
                               SummaryTooLong, HandedToSubagent, AdmittedByModel, LackedContent};
    return number == 1 ? std::ranges::count(first, rule) > 0 : number == 2 && rule == NestedInstructions;
}

} // namespace

QString describe(const Reason& reason)
{
    // One pass, so that an argument containing "%2" stays as it is.
    const QString wording = wordingOf(reason.rule);
    QString text;
    for (qsizetype i = 0; i < wording.size(); ++i) {
        const int number = wording[i] == u'%' && i + 1 < wording.size() ? wording[i + 1].digitValue() : -1;
        if (number < 1 || size_t(number) > reason.arguments.size()) {
            text += wording[i];
            continue;
        }
        const Reason::Argument& argument = reason.arguments[size_t(number) - 1];
        const auto* count = std::get_if<qint64>(&argument);
        text += !count                           ? shownArgumentOf(reason.rule, number, std::get<QString>(argument))
                : namesCall(reason.rule, number) ? QString::number(*count)
                                                 : formatCount(*count);
        ++i;
    }
    return text;
}

Actor actorOf(Rule rule)
{
    switch (rule) {
    case Rule::DelegatedTask:
    case Rule::ModelWrote:
    case Rule::ModelAsked:
    case Rule::ReadBack:
    case Rule::SubagentReport:
    case Rule::SubagentDetails:
    case Rule::HandedToSubagent:
    case Rule::AdmittedByModel:
    case Rule::Answered: return Actor::Model;
    case Rule::Task:
    case Rule::FollowUp:
    case Rule::UserMessage:
    case Rule::UserWrote:
    case Rule::UserAsked:
    case Rule::UserOffloaded:
    case Rule::UserDropped:
    case Rule::UserRestored:
    case Rule::UserPinned:
    case Rule::UserUnpinned:
    case Rule::UserAdded:
    case Rule::UserSystemPrompt:
    case Rule::UserUndid:
    case Rule::UserFellBack:
    case Rule::UserMarked:
    case Rule::SlashCommand:
    case Rule::Mentioned:
    case Rule::Stopped: return Actor::User;
    default: return Actor::Strategy;
    }
}

} // namespace workset
