#pragma once

#include "core/base/result.h"

#include <QComboBox>

namespace workset {

/// A setting that is typed as on the command line, or picked from suggestions. Left empty, it changes nothing.
class TypedField : public QComboBox {
public:
    TypedField(const QString& name, const QStringList& suggestions, int characters);

    /// Keeps what has been typed.
    void setSuggestions(const QStringList& suggestions);

    /// `parse` takes the text and gives a `Result`. An error names the field.
    Result<> read(auto& into, const auto& parse) const
    {
        if (currentText().trimmed().isEmpty())
            return {};
        auto value = parse(currentText().trimmed());
        if (!value)
            return Error{accessibleName() + ": " + value.error().message};
        into = *std::move(value);
        return {};
    }
};

} // namespace workset
