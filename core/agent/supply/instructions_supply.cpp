#include "core/agent/supply/instruction_files.h"
#include "core/agent/supply/supply.h"
#include "core/context/block_text.h"
#include "core/workspace/folders.h"

namespace workset {

/// What was read for the start of the window. It is kept, so that editing a file does not break the cache.
class InstructionState {
public:
    struct Loaded {
        InstructionFiles instructions;
        RuleFiles rules;
        /// By the path of the rule, for those that apply from the start.
        QHash<QString, InstructionFiles> imports;
    };
    /// By the settings, and by the compaction after which they were read.
    std::map<std::pair<QByteArray, CallId>, Loaded> loaded;
};

namespace {

Block instructionBlock(const QString& path, const QByteArray& text, std::vector<FileSpan> spans, Reason why)
{
    Block block = fileBlock(BlockKind::Instructions, path, text);
    block.origin.files = std::move(spans);
    block.why = std::move(why);
    return block;
}

Block ruleBlock(const RuleFile& rule, Reason why)
{
    return instructionBlock(rule.path, rule.body,
                            rule.span.path.isEmpty() ? std::vector<FileSpan>() : std::vector{rule.span},
                            std::move(why));
}

bool appliesFromStart(const RuleFile& rule)
{
    return rule.applies == RuleFile::Always && rule.scope.isEmpty();
}

Reason groundFor(const InstructionFile& file)
{
    if (!file.importer.isEmpty())
        return {Rule::ImportedInstructions, {file.importer}};
    return {file.isOutside ? Rule::OutsideInstructions : Rule::InstructionFile};
}

class InstructionSupplier {
public:
    InstructionSupplier(const SupplyContext& context, const HierarchyRule& rule, Supplies& supplies)
        : m_context(context), m_supplies(supplies), m_history(context.journal.history(context.agent)),
          m_search{context.workspace, context.strategy.preload.instructions, rule, context.access.grants.outsideFiles}
    {}

    void supply()
    {
        const InstructionState::Loaded& loaded = loadedAtStart();
        for (const InstructionFile& file : loaded.instructions.files)
            preload(file);
        for (const RuleFile& rule : loaded.rules.rules) {
            if (!appliesFromStart(rule) || isHeld(rule.path))
                continue;
            m_supplies.instructions.push_back(ruleBlock(rule, {Rule::StandingRule}));
            const InstructionFiles imported = loaded.imports.value(rule.path);
            for (const InstructionFile& file : imported.files) {
                if (!isHeld(file.path))
                    preload(file);
            }
            decideRefusals(imported.refused);
        }
        decideRefusals(loaded.instructions.refused);
        decideRefusals(loaded.rules.refused);
        for (const QString& path : pathsJustRead()) {
            if (m_search.rule.nested)
                appendNested(folderOf(path), path);
            appendRules(loaded.rules, path);
        }
    }

private:
    const Trace& trace() const { return m_context.journal.trace(); }

    void preload(const InstructionFile& file)
    {
        m_supplies.instructions.push_back(instructionBlock(file.path, file.text, file.spans, groundFor(file)));
        decideCut(file);
    }

    const InstructionState::Loaded& loadedAtStart()
    {
        std::shared_ptr<InstructionState>& state = m_context.facilities.instructions;
        if (!state)
            state = std::make_shared<InstructionState>();
        const std::pair key(Json::array({m_search.names, toJson(m_search.rule), m_search.mayGoOutside}).dump(),
                            m_history.fold() ? m_history.fold()->through : CallId());
        // A frozen prefix holds whatever is read, so it can be told that a file has changed.
        if (!state->loaded.contains(key) || m_context.strategy.cache.frozen) {
            InstructionState::Loaded& loaded = state->loaded[key];
            loaded = {instructionsAtStart(m_search),
                      readRuleFiles(m_context.workspace, m_search.rule.rules, m_search.mayGoOutside)};
            for (const RuleFile& rule : loaded.rules.rules) {
                if (appliesFromStart(rule))
                    loaded.imports.insert(rule.path, importedBy(rule, m_search));
            }
        }
        return state->loaded[key];
    }

    /// By the latest call, or added by the user since.
    QStringList pathsJustRead() const
    {
        QStringList paths;
        for (const History::Item& item : m_history.turns.back().input) {
            const Block& block = trace().blocks[item.original];
            if (item.isSent() && (block.origin.toolName == "read" || block.why.rule == Rule::UserAdded)) {
                for (const FileSpan& span : block.origin.files)
                    paths += span.path;
            }
        }
        paths.removeDuplicates();
        return paths;
    }

    /// What the user dropped counts too, or it would come straight back.
    bool isHeld(const QString& path) const
    {
        const auto isIt = [&](const Block& block) {
            return block.kind == BlockKind::Instructions && block.origin.label == path;
        };
        const auto holdsIt = [&](const History::Turn& turn) {
            return std::ranges::any_of(turn.input, [&](const History::Item& item) {
                return !item.folded && isIt(trace().blocks[item.original]);
            });
        };
        return m_offered.contains(path) || std::ranges::any_of(m_supplies.instructions, isIt) ||
               std::ranges::any_of(m_history.turns, holdsIt);
    }

    /// From the top down.
    void appendNested(const QString& folder, const QString& read)
    {
        if (folder.isEmpty())
            return;
        appendNested(folderOf(folder), read);
        const CallId call = m_history.turns.back().call;
        appendAll(instructionsIn(folder, m_search),
                  {Rule::NestedInstructions, {read, call ? qint64(numberOf(call)) : qint64(1)}}, read);
    }

    void appendAll(const InstructionFiles& found, const Reason& why, const QString& read)
    {
        for (const InstructionFile& file : found.files) {
            if (file.path != read && append(instructionBlock(file.path, file.text, file.spans, why)))
                decideCut(file);
        }
        decideRefusals(found.refused);
    }

    void appendRules(const RuleFiles& files, const QString& read)
    {
        for (const RuleFile& rule : files.rules) {
            const QString pattern = rule.patternFor(read);
            if (!pattern.isEmpty() && append(ruleBlock(rule, {Rule::PathRule, {pattern, read}})))
                appendAll(importedBy(rule, m_search), {Rule::ImportedInstructions, {rule.path}}, read);
        }
    }

    bool append(Block block)
    {
        const QString path = block.origin.label;
        if (isHeld(path))
            return false;
        m_offered.insert(path);
        if (m_context.meter.of(block) > m_context.profile.inputRoom() / 4) {
            decideRefusals({{path, Tr::tr("it would take more than a quarter of the window")}});
            return false;
        }
        m_context.journal.append(m_context.agent, std::move(block));
        return true;
    }

    void decide(const Reason& why, bool warns)
    {
        if (std::ranges::count(m_supplies.decisions, why, &Decision::why) == 0)
            m_supplies.decisions.push_back({why});
        if (warns)
            warnOnce(m_context.journal, why);
    }

    void decideCut(const InstructionFile& file)
    {
        if (file.uncutBytes > 0)
            decide({Rule::InstructionsCut, {file.path, qint64(file.uncutBytes), qint64(file.text.size())}}, true);
    }

    void decideRefusals(const std::vector<Refusal>& refusals)
    {
        for (const Refusal& refusal : refusals) {
            // Leaving outside files off is the user's choice, and no reason for a warning in every run.
            const bool isOutside = refusal.path.startsWith("~/") || refusal.path.startsWith("../");
            decide({Rule::NotImported, {refusal.path, refusal.cause}}, !isOutside || m_search.mayGoOutside);
        }
    }

    const SupplyContext& m_context;
    Supplies& m_supplies;
    const History m_history;
    const InstructionSearch m_search;
    QSet<QString> m_offered;
};

} // namespace

Result<> supplyInstructions(const SupplyContext& context, Supplies& supplies)
{
    if (const std::optional<HierarchyRule>& rule = context.strategy.preload.hierarchy)
        InstructionSupplier(context, *rule, supplies).supply();
    return {};
}

} // namespace workset
