#pragma once

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/context/strategy.h"
#include "core/lab/replay/draft.h"

// Other marks and lifetimes for a recorded request.
namespace workset {

/// Replaces the window's marks. They ask for the lifetime that its last one asked for.
void placeMarks(const Trace& trace, const std::vector<MarkPlace>& places, DraftWindow& window);

/// Rules under which entries last so long, provided that marks ask for it.
CacheRules withLifetime(CacheRules rules, int seconds);
void askForLifetime(int seconds, DraftWindow& window);
bool offersLifetime(const CacheRules& rules, int seconds);

/// "90", "90s", "5m", "1h"
Result<int> parseLifetime(const QString& text);
/// Separated by commas.
Result<std::vector<int>> parseLifetimes(const QString& list);
/// "90 s", "5 min", "1 h"
QString formatLifetime(int seconds);

/// Keys separated by commas, or "none".
template <Keyed E>
Result<std::vector<E>> parseKeys(const QString& list)
{
    std::vector<E> values;
    for (const QString& key : list.trimmed() == u"none" ? QStringList() : list.split(u',')) {
        const std::optional<E> value = fromKey<E>(key.trimmed().toStdString());
        if (!value)
            return Error{Tr::tr("expected none or some of %1, found “%2”").arg(formatList(allKeys<E>()), key)};
        if (std::ranges::count(values, *value) == 0)
            values.push_back(*value);
    }
    return values;
}

template <Keyed E>
QString joinKeys(const std::vector<E>& values)
{
    QStringList keys;
    std::ranges::transform(values, std::back_inserter(keys), keyOf<E>);
    return formatList(keys);
}

} // namespace workset
