#include "core/analysis/cost_diff.h"
#include "core/base/lists.h"
#include "core/base/tr.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace workset {
namespace {

/// A diff in whole steps of the last digit shown.
struct RoundedCosts {
    RoundedCosts(const CostDiff& diff, int decimalsOfDollars)
        : isPriced(diff.isPriced()), decimals(isPriced ? decimalsOfDollars : 0), steps(std::pow(10.0, decimals)),
          before(std::llround(diff.amountBefore() * steps)), after(std::llround(diff.amountAfter() * steps))
    {
        for (const CostPart& part : diff.parts)
            parts.push_back(std::llround(part.amount * steps));
        // What rounding left over goes to the largest part, so that a part that is zero stays zero.
        *std::ranges::max_element(parts, {}, [](qint64 part) { return std::abs(part); }) +=
            after - before - std::accumulate(parts.begin(), parts.end(), qint64(0));
    }

    QString text(qint64 amount) const
    {
        return isPriced ? u'$' + QLocale().toString(double(amount) / steps, 'f', decimals) : formatCount(amount);
    }
    QString signedText(qint64 amount) const { return (amount < 0 ? u'−' : u'+') + text(std::abs(amount)); }
    Json json(qint64 amount) const { return isPriced ? Json(double(amount) / steps) : Json(amount); }

    bool isPriced;
    int decimals;
    double steps;
    qint64 before;
    qint64 after;
    std::vector<qint64> parts;
};

QString growthNameOf(BlockKind kind)
{
    switch (kind) {
    case BlockKind::Tools: return Tr::tr("Tool definitions");
    case BlockKind::System: return Tr::tr("System prompt");
    case BlockKind::Instructions: return Tr::tr("Instructions");
    case BlockKind::Preload: return Tr::tr("Preloaded files");
    case BlockKind::User: return Tr::tr("User messages");
    case BlockKind::Assistant: return Tr::tr("Earlier replies");
    case BlockKind::Reasoning: return Tr::tr("Earlier reasoning");
    case BlockKind::ToolCall: return Tr::tr("Tool calls");
    case BlockKind::Result: return Tr::tr("Tool results");
    case BlockKind::Pointer: return Tr::tr("Pointers");
    case BlockKind::Summary: return Tr::tr("Summaries");
    case BlockKind::Unlogged: break;
    }
    return Tr::tr("Input not in the log");
}

/// The tools that grew most, or that shrank most.
QString describeTools(std::vector<ToolGrowth> tools, bool grew)
{
    constexpr size_t most = 3;
    std::erase_if(tools,
                  [&](const ToolGrowth& tool) { return grew ? tool.after <= tool.before : tool.after >= tool.before; });
    if (!grew)
        std::ranges::reverse(tools);
    QStringList names;
    for (size_t i = 0; i < std::min(most, tools.size()); ++i)
        names.append(tools[i].name + u' ' + formatSigned(tools[i].after - tools[i].before));
    if (names.isEmpty())
        return {};
    const QString listed = Tr::tr("%1 tokens a call").arg(formatList(names));
    return tools.size() > most ? Tr::tr("%1, and %Ln more", nullptr, int(tools.size() - most)).arg(listed) : listed;
}

ShownCostDiff::Row rowFor(const CostDiff& diff, const CostPart& part, const QString& amount)
{
    const auto change = [](const QString& before, const QString& after) {
        return QString("%1 → %2").arg(before, after);
    };
    switch (part.factor) {
    case CostFactor::MoreCalls:
        return {part, diff.after.calls < diff.before.calls ? Tr::tr("Fewer calls") : Tr::tr("More calls"), amount,
                change(formatCount(diff.before.calls), formatCount(diff.after.calls))};
    case CostFactor::ModelPrice: {
        const std::vector<ChangedSetting>& settings = diff.firstRequests.settings;
        const auto model = std::ranges::find(settings, QString("model"), &ChangedSetting::name);
        return {part, Tr::tr("Model price"), amount,
                model == settings.end() ? QString() : change(model->before, model->after)};
    }
    case CostFactor::CacheMisses:
        return {
            part, Tr::tr("Cache misses"), amount,
            Tr::tr("read from cache: %1").arg(change(formatCacheHitRate(diff.before), formatCacheHitRate(diff.after)))};
    case CostFactor::Output:
        return {part, Tr::tr("Output"), amount,
                Tr::tr("%1 tokens").arg(change(formatCount(diff.before.output), formatCount(diff.after.output)))};
    case CostFactor::Growth: break;
    }
    return {part, growthNameOf(part.kind), amount,
            part.kind == BlockKind::Tools ? describeTools(diff.tools, part.amount > 0) : QString()};
}

QString verdictOn(const RoundedCosts& costs, const std::vector<ShownCostDiff::Row>& rows)
{
    const qint64 change = costs.after - costs.before;
    if (change == 0)
        return costs.isPriced ? Tr::tr("The cost is the same.") : Tr::tr("The number of tokens is the same.");
    QString amount = costs.text(std::abs(change));
    if (costs.before > 0)
        amount += " (" + formatShare(double(std::abs(change)) / double(costs.before)) + u')';
    const QString sentence =
        costs.isPriced ? (change > 0 ? Tr::tr("It costs %1 more.") : Tr::tr("It costs %1 less."))
                       : (change > 0 ? Tr::tr("It takes %1 more tokens.") : Tr::tr("It takes %1 fewer tokens."));
    const ShownCostDiff::Row& largest = *std::ranges::max_element(
        rows, {}, [&](const ShownCostDiff::Row& row) { return change > 0 ? row.part.amount : -row.part.amount; });
    const QString name = largest.name.toLower();
    return sentence.arg(amount) + u' ' +
           Tr::tr("The largest part: %1.")
               .arg(largest.note.isEmpty() ? name : QString(name + " (" + largest.note + u')'));
}

QString describeCacheChange(const Totals& before, const Totals& after)
{
    const Tokens unreadBefore = before.processed() - before.cacheRead;
    const Tokens unreadAfter = after.processed() - after.cacheRead;
    if (!before.knowsCacheUse || !after.knowsCacheUse || before.cacheRead + after.cacheRead == 0 ||
        (unreadBefore == unreadAfter && before.cacheRead == after.cacheRead))
        return {};
    return Tr::tr("Read from cache: %1 → %2. Uncached input: %3 → %4 tokens (%5).")
        .arg(formatCacheHitRate(before), formatCacheHitRate(after), formatCount(unreadBefore), formatCount(unreadAfter),
             nameOf(std::max(before.cacheBasis, after.cacheBasis)));
}

QString describeMissingPrices(const CostDiff& diff)
{
    QStringList sentences{Tr::tr("The cost is unknown, because there is no price for %1, so tokens (%2) are compared.")
                              .arg(formatList(diff.unpricedModels), nameOf(diff.basis()))};
    const auto known = [](const Totals& totals, const std::optional<Dollars>& priced) {
        if (!priced)
            return Tr::tr("unknown");
        return totals.cost ? formatCost(priced) : Tr::tr("at least %1").arg(formatCost(priced));
    };
    if (diff.pricedBefore || diff.pricedAfter) {
        sentences.append(Tr::tr("By the calls that have a price, the cost (%1) is %2 → %3.")
                             .arg(nameOf(std::max(diff.before.costBasis(), diff.after.costBasis())),
                                  known(diff.before, diff.pricedBefore), known(diff.after, diff.pricedAfter)));
    }
    sentences.append(Tr::tr("To set a price, add a profile: see “workset profiles --help”."));
    return sentences.join(u' ');
}

Json sideJson(const Totals& totals, const Json& amount, const std::optional<Dollars>& priced)
{
    return Json::object({{"amount", amount},
                         {"cost_usd", totals.cost},
                         {"cost_at_least_usd", priced},
                         {"calls", totals.calls},
                         {"processed", totals.processed()},
                         {"cache_read", totals.cacheRead},
                         {"output", totals.output}});
}

Json requestDiffJson(const RequestDiff& diff)
{
    static const std::array changes{"same", "changed", "removed", "added", "moved"};
    Json settings = Json::array();
    for (const ChangedSetting& setting : diff.settings)
        settings.append(Json::object({{"name", setting.name}, {"old", setting.before}, {"new", setting.after}}));
    Json blocks = Json::array();
    for (const DiffSection& section : diff.sections) {
        if (section.kind == DiffSection::Same)
            continue;
        QStringList lines;
        for (const ComparedLine& line : section.lines)
            lines.append(line.sign() + describeLine(line));
        blocks.append(Json::object({{"change", changes.at(section.kind)},
                                    {"kind", keyOf(section.blockKind)},
                                    {"source", section.title},
                                    {"old_tokens", section.before ? Json(section.tokensBefore) : Json()},
                                    {"new_tokens", section.after ? Json(section.tokensAfter) : Json()},
                                    {"lines", lines}}));
    }
    return Json::object({{"settings", settings}, {"blocks", blocks}});
}

} // namespace

ShownCostDiff showCostDiff(const CostDiff& diff)
{
    const double larger = std::max(diff.amountBefore(), diff.amountAfter());
    const RoundedCosts costs(diff, larger < 0.01 ? 6 : larger < 10 ? 4 : 2);
    ShownCostDiff shown{costs.text(costs.before), costs.text(costs.after)};
    for (size_t i = 0; i < diff.parts.size(); ++i) {
        CostPart part = diff.parts[i];
        part.amount = double(costs.parts[i]) / costs.steps;
        if (costs.parts[i] != 0)
            shown.rows.push_back(rowFor(diff, part, costs.signedText(costs.parts[i])));
    }
    shown.change = verdictOn(costs, shown.rows);
    const QString cache = diff.isPriced() ? QString() : describeCacheChange(diff.before, diff.after);
    shown.verdict = QString(cache + u' ' + shown.change).trimmed();
    shown.basis = diff.isPriced() ? Tr::tr("Costs are %1, at the profiles' prices.").arg(nameOf(diff.basis()))
                                  : describeMissingPrices(diff);
    return shown;
}

QString describeTraffic(const Totals& totals)
{
    return Tr::tr("%Ln call(s), %1 tokens in and %2 out", nullptr, totals.calls)
        .arg(formatCount(totals.processed()), formatCount(totals.output));
}

Json costDiffJson(const CostDiff& diff)
{
    constexpr int finerThanAnyPrice = 10;
    const RoundedCosts costs(diff, finerThanAnyPrice);
    Json parts = Json::array();
    for (size_t i = 0; i < diff.parts.size(); ++i) {
        const CostPart& part = diff.parts[i];
        const bool isGrowth = part.factor == CostFactor::Growth;
        if (isGrowth && costs.parts[i] == 0)
            continue;
        parts.append(Json::object({{"part", keyOf(part.factor)},
                                   {"kind", isGrowth ? Json(keyOf(part.kind)) : Json()},
                                   {"amount", costs.json(costs.parts[i])}}));
    }
    Json tools = Json::array();
    for (const ToolGrowth& tool : diff.tools)
        tools.append(Json::object({{"name", tool.name}, {"old_tokens", tool.before}, {"new_tokens", tool.after}}));
    return Json::object({{"format", 1},
                         {"unit", diff.isPriced() ? "usd" : "tokens"},
                         {"basis", keyOf(diff.basis())},
                         {"old", sideJson(diff.before, costs.json(costs.before), diff.pricedBefore)},
                         {"new", sideJson(diff.after, costs.json(costs.after), diff.pricedAfter)},
                         {"change", costs.json(costs.after - costs.before)},
                         {"message", showCostDiff(diff).verdict},
                         {"unpriced_models", diff.unpricedModels},
                         {"parts", parts},
                         {"tools", tools},
                         {"first_request", requestDiffJson(diff.firstRequests)}});
}

} // namespace workset
