#include "ui/kit/action_title.h"

#include <QAction>
#include <QRegularExpression>

namespace workset {

QString titleOf(const QAction& action)
{
    static const QRegularExpression marks(R"(\(&[^&]\)|…$|&(.))");
    return action.text().replace(marks, "\\1");
}

} // namespace workset
