#pragma once

#include "core/base/keys.h"
#include "core/base/units.h"

#include <variant>
#include <vector>

namespace workset {

/// Every ground on which a block enters, changes or leaves, or a run pauses or stops. The wording and the meaning of
/// each rule's arguments are in reason.cpp.
enum class Rule : quint8 {
    Unstated,
    // Why a block is in the window
    StrategyTool,
    SystemPrompt,
    InstructionFile,
    PreloadByPath,
    PreloadBySize,
    LeftOutNote,
    Task,
    FollowUp,
    DelegatedTask,
    ModelWrote,
    ModelAsked,
    UserWrote,
    UserAsked,
    ReadBack,
    SubagentReport,
    SubagentFailed,
    ResultPending,
    OverBudget,
    OverWindow,
    // The user's edits, and other decisions
    UserOffloaded,
    UserDropped,
    UserRestored,
    UserPinned,
    UserUnpinned,
    UserAdded,
    UserSystemPrompt,
    UserUndid,
    DidNotFit,
    Unreadable,
    // Why a run stopped: these keys are the report's "outcome"
    Answered,
    TurnLimit,
    TokenBudget,
    RepeatedCall,
    Stopped,
    WindowTooSmall,
    ModelError,
    CostCap,
    TokenCap,
    OutputLimit,
    NoAnswer,
    Unfinished,
    // Why a run paused
    BeforeCacheBreak,
    BeforeWindowSize,
    BeforeTool,
    // Events
    Retried,
    PromptCut,
    ToolCallAsText,
    MalformedArguments,
    WorkspaceChanged,
    // Recordings and logs
    HarnessTool,
    HarnessPrompt,
    HarnessInstructions,
    HarnessSkill,
    HarnessReminder,
    HarnessSummary,
    HarnessSaved,
    HarnessRewrote,
    UserMessage,
    NotInLog,
    LeftByCompaction,
    LeftUnexplained,
    Compacted,
    Resumed,
    CountedTokens,
    CallFailed,
    LogProblem,
    // Externalising and compressing. What stands for other text has one of these, and names the material with that
    // text.
    LargeOnArrival,
    OverAge,
    Masked,
    Folded,
    Summarised,
    SummarisedByExtraction,
    Carded,
    CardedByExtraction,
    Truncated,
    CompressionPending,
    // What goes with them
    SavedHistory,
    SummaryAsked,
    CardsAsked,
    ProviderAsked,
    ProviderCompacted,
    UserFellBack,
    UserMarked,
    NotSaved,
    CompressionFailed,
    SummaryTooLong,
    // Notes
    StoredNotes,
    ProgressBroughtBack,
    Recited,
    NotesUnreadable,
    // Subagents
    SubagentDetails,
    HandedToSubagent,
    SubagentBudget,
    SubagentTooDeep,
    SubagentCancelled,
    // What a strategy supplies
    ImportedInstructions,
    OutsideInstructions,
    StandingRule,
    FileList,
    EnvironmentAhead,
    RepoMap,
    RetrievedChunk,
    TierOverview,
    CatalogueListing,
    AlwaysAdmitted,
    EnvironmentAppended,
    NestedInstructions,
    PathRule,
    AdmittedByRank,
    AdmittedByModel,
    SlashCommand,
    StableTier,
    ChangeWaits,
    SupplyFailed,
    LexicalFallback,
    NotImported,
    FileListAppended,
    InstructionsCut,
    PrefixReleased,
    AdmittedAgain,
    Mentioned,
    SubagentType,
    FileChanged,
    FileGone,
    FileTouched,
    Replayed,
    LackedContent,
    MovedLine,
    FleetSession,
    IndexNotKept,
    ServerFailed,
};
constexpr auto keysOf(Rule)
{
    return keyList(
        "unstated", "strategy_tool", "system_prompt", "instruction_file", "preload_by_path", "preload_by_size",
        "left_out_note", "task", "follow_up", "delegated_task", "model_wrote", "model_asked", "user_wrote",
        "user_asked", "read_back", "subagent_report", "subagent_failed", "result_pending", "over_budget", "over_window",
        "user_offloaded", "user_dropped", "user_restored", "user_pinned", "user_unpinned", "user_added",
        "user_system_prompt", "user_undid", "did_not_fit", "unreadable", "answered", "turn_limit", "token_budget",
        "repeated_call", "stopped", "window_too_small", "model_error", "cost_cap", "token_cap", "output_limit",
        "no_answer", "unfinished", "before_cache_break", "before_window_size", "before_tool", "retried", "prompt_cut",
        "tool_call_as_text", "malformed_arguments", "workspace_changed", "harness_tool", "harness_prompt",
        "harness_instructions", "harness_skill", "harness_reminder", "harness_summary", "harness_saved",
        "harness_rewrote", "user_message", "not_in_log", "left_by_compaction", "left_unexplained", "compacted",
        "resumed", "counted_tokens", "call_failed", "log_problem", "large_on_arrival", "over_age", "masked", "folded",
        "summarised", "summarised_by_extraction", "carded", "carded_by_extraction", "truncated", "compression_pending",
        "saved_history", "summary_asked", "cards_asked", "provider_asked", "provider_compacted", "user_fell_back",
        "user_marked", "not_saved", "compression_failed", "summary_too_long", "stored_notes", "progress_brought_back",
        "recited", "notes_unreadable", "subagent_details", "handed_to_subagent", "subagent_budget", "subagent_too_deep",
        "subagent_cancelled", "imported_instructions", "outside_instructions", "standing_rule", "file_list",
        "environment_ahead", "repo_map", "retrieved_chunk", "tier_overview", "catalogue_listing", "always_admitted",
        "environment_appended", "nested_instructions", "path_rule", "admitted_by_rank", "admitted_by_model",
        "slash_command", "stable_tier", "change_waits", "supply_failed", "lexical_fallback", "not_imported",
        "file_list_appended", "instructions_cut", "prefix_released", "admitted_again", "mentioned", "subagent_type",
        "file_changed", "file_gone", "file_touched", "replayed", "lacked_content", "moved_line", "fleet_session",
        "index_not_kept", "server_failed");
}

enum class Actor : quint8 { Strategy, Model, User };
constexpr auto keysOf(Actor)
{
    return keyList("strategy", "model", "user");
}

/// A rule with its numbers. It is stored as such and put into words only when shown.
struct Reason {
    using Argument = std::variant<qint64, QString>;

    Rule rule = Rule::Unstated;
    std::vector<Argument> arguments;

    bool operator==(const Reason&) const = default;
};

QString describe(const Reason& reason);
/// Who decided.
Actor actorOf(Rule rule);

} // namespace workset
