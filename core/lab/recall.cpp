#include "core/lab/recall.h"

#include "core/agent/seats.h"
#include "core/analysis/answer.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/lab/filler.h"
#include "core/lab/haystack.h"
#include "core/lab/interval.h"
#include "core/lab/scratch_tree.h"

#include <set>

namespace workset {
namespace {

/// For the prompt, the fact and the question.
constexpr Tokens roomBesideText = 150;

/// Made up anew for each trial, so that no model can know it.
struct HiddenFact {
    QString line() const { return QString("The access code for the %1 is %2.").arg(thing, code); }
    QString question() const { return QString("What is the access code for the %1?").arg(thing); }

    QString thing;
    QString code;
};

Strategy readingStrategy()
{
    return {.name = "recall",
            .title = "Recall",
            .systemPrompt = "Answer the question in one sentence, from the files that you are given.",
            .preload = {.files = FilePreload::ByPath}};
}

Result<Workspace> hide(ScratchTree& tree, const Haystack& haystack, const HiddenFact& fact, int depth)
{
    for (const auto& [path, text] : haystack.with(fact.line().toUtf8(), depth)) {
        if (const Result<> written = tree.write(path, text); !written)
            return written.error();
    }
    return tree.open({});
}

/// One run of each size stands for the others.
Result<> agreeToRecall(Laboratory& lab, const Workspace& workspace, const std::vector<Tokens>& sizes,
                       const HiddenFact& fact, int runsASize)
{
    std::vector<ScratchTree> trees(lab.needsAgreement() ? sizes.size() : 0);
    std::vector<PlannedRun> runs;
    for (size_t i = 0; i < trees.size(); ++i) {
        const Haystack haystack(workspace, sizes[i], Meter(lab.options().setup.seat.profile.tokens), 0);
        if (haystack.isShort())
            break;
        const Result<Workspace> hidden = hide(trees[i], haystack, fact, 0);
        if (!hidden)
            return hidden.error();
        runs.push_back({*hidden, fact.question(), readingStrategy(), runsASize});
    }
    return lab.agree(runs);
}

Result<RecallTrial> ask(Laboratory& lab, const Haystack& haystack, const HiddenFact& fact, Tokens size, int depth)
{
    ScratchTree tree;
    const Result<Workspace> workspace = hide(tree, haystack, fact, depth);
    const Result<LabRun> run =
        workspace ? lab.run(*workspace, fact.question(), readingStrategy(), QString("%1-at-%2").arg(size).arg(depth))
                  : workspace.error();
    if (!run)
        return run.error();
    const Trace& trace = run->snapshot.trace;
    RecallTrial trial{
        .size = size, .depth = depth, .reply = describe(trace.outcomeOf(firstBranch)), .trace = run->trace};
    constexpr CallId call{0};
    if (trace.calls.empty() || trace.calls[call].status != CallStatus::Ok)
        return trial;
    const CallFigures& figures = run->snapshot.figures[call];
    trial.window = figures.window;
    trial.windowBasis = figures.windowBasis;
    const auto leavesOut = [](const Decision& decision) { return decision.why.rule == Rule::DidNotFit; };
    if (figures.promptCut || std::ranges::any_of(trace.calls[call].decisions, leavesOut)) {
        trial.reply = Tr::tr("The model was not given the whole text.");
        return trial;
    }
    const QString reply = replyText(trace, call);
    trial.recalled = QString(reply).remove(u',').contains(fact.code);
    trial.reply = oneLine(reply, 80);
    return trial;
}

struct RecallTally {
    void add(const RecallTrial& trial)
    {
        // A miss is the more telling trace to open.
        if (trials == hits)
            trace = trial.trace;
        ++trials;
        hits += trial.recalled == true;
    }
    double percent() const { return 100.0 * hits / trials; }
    LabChart::Point at(double x) const { return {x, percent(), trace, wilsonInterval(hits, trials)}; }

    int trials = 0;
    int hits = 0;
    QString trace;
};

QString recallVerdict(const std::map<Tokens, RecallTally>& bySize)
{
    if (bySize.empty())
        return {};
    const auto describe = [](const std::pair<const Tokens, RecallTally>& size) {
        return Tr::tr("%1 of %2 times among %3 tokens")
            .arg(size.second.hits)
            .arg(size.second.trials)
            .arg(formatCount(size.first));
    };
    if (bySize.size() == 1)
        return Tr::tr("The fact was recalled %1.").arg(describe(*bySize.begin()));
    return Tr::tr("The fact was recalled %1, and %2.").arg(describe(*bySize.begin()), describe(*bySize.rbegin()));
}

} // namespace

LabResult recallResult(const RecallRecord& record, QStringList warnings)
{
    const std::vector<RecallTrial>& trials = record.trials;
    std::map<Tokens, RecallTally> bySize;
    std::map<int, RecallTally> byDepth;
    std::map<std::pair<Tokens, int>, RecallTally> byBoth;
    Basis basis = Basis::Reported;
    for (const RecallTrial& trial : trials) {
        if (!trial.recalled)
            continue;
        for (RecallTally* tally : {&bySize[trial.size], &byDepth[trial.depth], &byBoth[{trial.size, trial.depth}]})
            tally->add(trial);
        basis = std::max(basis, trial.windowBasis);
    }
    if (const auto unscored = std::ranges::count(trials, std::optional<bool>(), &RecallTrial::recalled); unscored > 0)
        warnings += Tr::tr("%Ln run(s) failed or were cut, and are not scored.", nullptr, int(unscored));

    const Quantity size{"text_tokens", Tr::tr("Tokens of text"), LabUnit::Tokens, {}, true};
    const Quantity depth{"depth", Tr::tr("Depth of the fact"), LabUnit::Percent};
    const Quantity recall{"recall", Tr::tr("Recall"), LabUnit::Percent, Basis::Counted};
    LabChart noise{Tr::tr("Recall as the text grows"), LabChart::Lines, size, recall, {{Tr::tr("all depths")}}};
    for (const auto& [tokens, tally] : bySize)
        noise.series.front().points.push_back(tally.at(double(tokens)));
    LabChart position{Tr::tr("Recall by position"), LabChart::Lines, depth, recall, {{Tr::tr("all sizes")}}};
    for (const auto& [percent, tally] : byDepth)
        position.series.front().points.push_back(tally.at(percent));
    LabTable cells{"recall",
                   Tr::tr("Recall"),
                   {size,
                    depth,
                    {"trials", Tr::tr("Trials")},
                    {"recalled", Tr::tr("Recalled"), LabUnit::Count, Basis::Counted},
                    recall}};
    for (const auto& [place, tally] : byBoth) {
        if (const QString name = Tr::tr("%1 tokens").arg(formatCount(place.first)); position.series.back().name != name)
            position.series.push_back({name});
        position.series.back().points.push_back({double(place.second), tally.percent(), tally.trace});
        cells.rows.push_back(
            {{double(place.first), double(place.second), double(tally.trials), double(tally.hits), tally.percent()},
             tally.trace});
    }
    LabTable runs{"runs",
                  Tr::tr("Runs"),
                  {size,
                   depth,
                   {"window", Tr::tr("Window"), LabUnit::Tokens, basis},
                   {"recalled", Tr::tr("Recalled"), LabUnit::Count, Basis::Counted},
                   {"reply", Tr::tr("Reply"), LabUnit::Text}}};
    for (const RecallTrial& trial : trials) {
        runs.rows.push_back({{double(trial.size), double(trial.depth),
                              trial.window > 0 ? LabTable::Cell(double(trial.window)) : LabTable::Cell(),
                              cellOf(trial.recalled), trial.reply},
                             trial.trace});
    }
    return {.model = record.model,
            .profile = record.profile,
            .verdict = recallVerdict(bySize),
            .charts = {noise, position},
            .tables = {cells, runs},
            .caveats = {Tr::tr("The question repeats the fact's words, which is the easiest kind of recall. A reply "
                               "counts if it holds the code."),
                        Tr::tr("The intervals are Wilson's, at 95%. Runs of one trial share their text, so the true "
                               "uncertainty is larger.")},
            .warnings = warnings};
}

Result<RecallRecord> recallRecordOf(const Json& json)
{
    RecallRecord record{json["model"].string(), json["profile"].string()};
    const std::optional<Basis> basis = fromKey<Basis>(json["columns"]["runs"]["window"]["basis"].view());
    for (const Json& run : json["runs"].items()) {
        const std::optional<qint64> size = run["text_tokens"].integer();
        const std::optional<qint64> depth = run["depth"].integer();
        const std::optional<qint64> recalled = run["recalled"].integer();
        if (size > 0 && depth >= 0 && depth <= 100 && recalled) {
            record.trials.push_back({*size, int(*depth), run["window"].integer().value_or(0),
                                     basis.value_or(Basis::Estimated), *recalled != 0, run["reply"].string()});
        }
    }
    if (record.trials.empty())
        return Error{Tr::tr("This has no scored run. It should be what workset recall --json prints.")};
    return record;
}

std::optional<Error> whyNoRecallTest(const Seat& seat)
{
    if (seat.name != QLatin1String(ModelChoice::explorer))
        return std::nullopt;
    return Error{Tr::tr("This needs a real model. The offline explorer matches words wherever they stand, so it has no "
                        "attention to dilute.")};
}

Result<LabResult> runRecall(Laboratory& lab, const Workspace& workspace, const RecallPlan& plan)
{
    const Seat& seat = lab.options().setup.seat;
    if (const std::optional<Error> why = whyNoRecallTest(seat))
        return *why;
    const std::set<Tokens> wanted(plan.sizes.begin(), plan.sizes.end());
    const std::vector<Tokens> sizes(wanted.begin(), wanted.upper_bound(seat.profile.inputRoom() - roomBesideText));
    const QString noRoom = Tr::tr("The window has room for %1 tokens of text.")
                               .arg(formatCount(seat.profile.inputRoom() - roomBesideText));
    if (sizes.empty())
        return Error{noRoom + u' ' + Tr::tr("Choose smaller sizes.")};
    Result<Filler> words = Filler::like(workspace, {}, plan.seed);
    if (!words)
        return words.error();
    QStringList warnings;
    if (std::ranges::max(plan.sizes) > sizes.back())
        warnings += noRoom + u' ' + Tr::tr("Larger sizes were left out.");
    Dice dice(plan.seed);
    std::vector<HiddenFact> facts;
    for (int trial = 0; trial < plan.trials; ++trial)
        facts.push_back({words->word(), QString::number(10'000 + dice.below(90'000))});

    const std::set<int> depths(plan.depths.begin(), plan.depths.end());
    const qint64 total = std::ssize(sizes) * std::ssize(depths) * plan.trials;
    if (const Result<> agreed = agreeToRecall(lab, workspace, sizes, facts.front(), int(depths.size()) * plan.trials);
        !agreed)
        return agreed.error();
    std::vector<RecallTrial> trials;
    for (qint64 next = 0; next < std::ssize(sizes) * plan.trials && !lab.mustStop(); ++next) {
        const Tokens size = sizes[size_t(next / plan.trials)];
        const auto number = size_t(next % plan.trials);
        const Haystack haystack(workspace, size, Meter(seat.profile.tokens), plan.seed + number);
        if (haystack.isShort() || haystack.tokens() == 0) {
            const QString tooLittle =
                Tr::tr("The workspace cannot give %1 tokens of text, so the test ends there.").arg(formatCount(size));
            if (trials.empty())
                return Error{tooLittle};
            warnings += tooLittle;
            break;
        }
        for (const int depth : depths) {
            lab.options().progress(Tr::tr("%1 tokens, at %2%").arg(formatCount(size)).arg(depth), std::ssize(trials),
                                   total);
            const Result<RecallTrial> trial = ask(lab, haystack, facts[number], size, depth);
            if (!trial)
                return trial.error();
            if (lab.mustStop())
                break;
            // A wrong key or address would fail every run in the same way.
            if (trials.empty() && trial->window == 0)
                return Error{trial->reply};
            trials.push_back(*trial);
            lab.options().partial(recallResult({seat.name, seat.profile.name, trials}, warnings));
        }
    }
    LabResult result = recallResult({seat.name, seat.profile.name, trials}, warnings);
    lab.noteStop(result);
    return result;
}

} // namespace workset
