"""The ids of the help's controls."""

from bot.ui.control_ids import ControlId

TOPIC = ControlId[str]("topic")  # the rule set
QUESTION = ControlId[str, str]("question")  # the question's id, and the rule set
SHARE_ANSWER = ControlId[str, str]("share-answer")  # the question's id, and the rule set
READ_MORE = ControlId[str, str]("read-more")  # the topic and the rule set
HOW_TO_PLAY = ControlId[()]("how-to-play")
