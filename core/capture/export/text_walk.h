#pragma once

#include "core/trace/records.h"

namespace workset {

/// Goes by the file format's own list of fields, so a field that is added there cannot be forgotten here.
template <class Visitor>
struct TextWalk {
    template <class T>
    void operator()(std::string_view key, T& value, auto...)
    {
        if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, Content> || std::is_same_v<T, Reason::Argument>) {
            visitor.visit(key, value);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || detail::isId<T> ||
                             std::is_same_v<T, std::vector<Slot>>) {
            // These hold no text.
        } else if constexpr (detail::OptionalField<T>) {
            if (value)
                (*this)(key, *value);
        } else if constexpr (detail::ListField<T>) {
            for (auto& item : value)
                (*this)(key, item);
        } else {
            fields(*this, value);
        }
    }

    Visitor& visitor;
};

/// Calls `visitor.visit(key, field)` for every text, content and reason's argument of the trace. It may change them.
template <class Visitor>
void walkText(Trace& trace, Visitor& visitor)
{
    TextWalk<Visitor> walk{visitor};
    forEachTable(trace, [&](const char*, auto, auto& table) {
        for (decltype(table.lastId()) id{0}; table.contains(id); ++id.value)
            fields(walk, table.edit(id));
    });
}

} // namespace workset
