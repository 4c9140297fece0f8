from gobbitsch.base.errors import N_
from gobbitsch.lessons.paper.diagrams import faces_to_circle
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Do, Task

from .lesson import ODD


class OddOrEvenPaper(LessonPaper):
    goal = N_("The children count the odd faces.")

    def if_it_misleads(self):
        return self._("Add up the class.")

    def short_story(self):
        return self._("Snip likes odd numbers.")

    def short_task(self):
        return self._("Roll 10 times.")

    def ticket(self):
        return Task(Do.CIRCLE, self._("Circle the odd faces."), faces_to_circle(ODD))

    def easy(self):
        return [self.ticket()]

    usual = hard = easy

    def test(self):
        return self.ticket(), self.ticket()
