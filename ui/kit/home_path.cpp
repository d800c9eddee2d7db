#include "ui/kit/home_path.h"

#include <QDir>

namespace workset {

QString withTilde(const QString& path)
{
    const QString home = QDir::homePath();
    const bool isInside = home != QDir::rootPath() && (path == home || path.startsWith(home + u'/'));
    return isInside ? u'~' + path.sliced(home.size()) : path;
}

} // namespace workset
