#include "model/document/language.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    sw::installTranslations("en");
    return sw::test::runSuite(argc, argv);
}
