// What start-up is measured against: a main window with one word in it.
#include <QApplication>
#include <QLabel>
#include <QMainWindow>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setCentralWidget(new QLabel("Empty"));
    window.resize(1600, 1000);
    window.show();
    return QApplication::exec();
}
