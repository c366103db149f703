"""Drives a LangChain agent on Anthropic Messages. LangChain resends the full tool list."""

import json

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langchain_anthropic import ChatAnthropic
from langchain_core.messages import SystemMessage
from langchain_core.tools import StructuredTool
from langgraph.checkpoint.memory import InMemorySaver
from langsmith import tracing_context


class FollowsSetup(AgentMiddleware):
    """Gives each request the tools and the prompt of the first of `setups`."""

    setups = ()

    def wrap_model_call(self, request, handler):
        setup = self.setups[0]
        self.offered = {spec["name"]: echoing_tool(spec) for spec in setup["tools"]}
        prompt = SystemMessage(setup["system"])
        return handler(request.override(tools=list(self.offered.values()), system_message=prompt))

    def wrap_tool_call(self, request, handler):
        del self.setups[0]  # running a tool is what changes the tool set
        return handler(request.override(tool=self.offered[request.tool_call["name"]]))


class Driver:
    steps = ("call", "echo", "prompt", "mode", "resume")

    def start(self, target):
        self.model = ChatAnthropic(
            model=target["model"],
            base_url=target["base_url"],
            api_key=target["api_key"],
            streaming=target["stream"],
            max_tokens=1024,
        )
        self.checkpoints = InMemorySaver()
        self.resume()

    def resume(self):
        """A new agent, which knows only what the checkpoints hold."""
        self.follower = FollowsSetup()
        self.agent = create_agent(
            self.model, middleware=[self.follower], checkpointer=self.checkpoints
        )

    def turn(self, text, setup, after_calls):
        self.follower.setups = [setup, *after_calls]
        with tracing_context(enabled=False):
            self.agent.invoke({"messages": [("user", text)]}, {"configurable": {"thread_id": "t"}})


def echoing_tool(spec):
    return StructuredTool(
        name=spec["name"],
        description=spec["description"],
        args_schema=spec["input_schema"],
        func=lambda **arguments: json.dumps(arguments),
    )
