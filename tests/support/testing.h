#pragma once

#include "core/base/result.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace workset::testing {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// The program's test classes, by the stem of their source file.
std::map<QString, TestFactory>& registry();
bool registerTest(const char* sourceFile, TestFactory factory);

/// A path in the checkout.
QString sourcePath(const QString& relative);
/// A path in the data folder beside the checkout. Files named *_shared_test.cpp are skipped where it is absent.
QString sharedPath(const QString& relative);

/// A temporary folder, filled from a table of relative paths and contents.
class ScratchFolder {
public:
    ScratchFolder(std::initializer_list<std::pair<QString, QByteArray>> files = {});

    QString path() const { return m_folder.path(); }
    QString path(const QString& relative) const { return m_folder.filePath(relative); }
    /// Creates parent folders too, and returns the absolute path.
    QString write(const QString& relative, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

template <class T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : result.error().message;
}

/// The value of a result that the test relies on; aborts with the error's message if there is none.
template <class T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qUtf8Printable(result.error().message));
    return *std::move(result);
}

/// For what may refer into a temporary.
template <class T>
T copyOf(const T& value)
{
    return value;
}

} // namespace workset::testing

#define WORKSET_TEST(Class)                                                                                            \
    static const bool registered##Class =                                                                              \
        workset::testing::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

#define VERIFY_OK(result) QCOMPARE(workset::testing::errorOf(result), QString())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const auto searched = workset::testing::copyOf(text);                                                          \
        QVERIFY2(searched.contains(part), qUtf8Printable(QVariant(searched).toString().left(3000)));                   \
    } while (false)
