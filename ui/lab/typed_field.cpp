#include "ui/lab/typed_field.h"

#include "core/base/tr.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace workset {

TypedField::TypedField(const QString& name, const QStringList& suggestions, int characters)
{
    setObjectName(name);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(characters);
    lineEdit()->setPlaceholderText(Tr::tr("As it ran"));
    setSuggestions(suggestions);
}

void TypedField::setSuggestions(const QStringList& suggestions)
{
    const QString typed = currentText();
    const bool isOutdated = findText(typed) >= 0 && !suggestions.contains(typed);
    clear();
    addItems(suggestions);
    setCurrentIndex(-1);
    setEditText(isOutdated ? QString() : typed);
    view()->setMinimumWidth(std::max(0, view()->sizeHintForColumn(0)) + 2 * fontMetrics().height());
}

} // namespace workset
