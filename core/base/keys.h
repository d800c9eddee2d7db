#pragma once

#include <QStringList>

#include <array>
#include <optional>
#include <string_view>

// Stable names for enumerations, as files and JSON output spell them. Beside the enumeration, declare its names in
// the same order:  constexpr auto keysOf(Colour) { return keyList("red", "green"); }
namespace workset {

constexpr auto keyList(auto... names)
{
    return std::array{std::string_view(names)...};
}

template <class E>
concept Keyed = std::is_enum_v<E> && requires(E value) { keysOf(value); };

template <Keyed E>
constexpr size_t keyCount = keysOf(E{}).size();

template <Keyed E>
QString keyOf(E value)
{
    const std::string_view key = keysOf(value).at(size_t(value));
    return QString::fromLatin1(key.data(), qsizetype(key.size()));
}

template <Keyed E>
std::optional<E> fromKey(std::string_view key)
{
    static constexpr auto keys = keysOf(E{});
    for (size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] == key)
            return E(i);
    }
    return std::nullopt;
}

template <Keyed E>
QStringList allKeys()
{
    QStringList keys;
    for (size_t i = 0; i < keyCount<E>; ++i)
        keys.append(keyOf(E(i)));
    return keys;
}

} // namespace workset
