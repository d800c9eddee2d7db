#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace workset {

/// A failure, worded for whoever has to act on it.
struct Error {
    QString message;
};

/// A value, or the error that prevented it.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() : m_state(std::in_place_index<0>) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}
    template <class U = T>
        requires(std::is_convertible_v<U &&, T> && !std::is_same_v<std::remove_cvref_t<U>, Error> &&
                 !std::is_same_v<std::remove_cvref_t<U>, Result>)
    Result(U&& value) : m_state(std::in_place_index<0>, std::forward<U>(value))
    {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() & { return std::get<0>(m_state); }
    const T& operator*() const& { return std::get<0>(m_state); }
    T&& operator*() && { return std::get<0>(std::move(m_state)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

} // namespace workset
