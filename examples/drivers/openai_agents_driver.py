"""Drives the OpenAI Agents SDK on Responses, in three of its ways to hold a conversation."""

import agents
import openai

agents.set_tracing_disabled(True)


class FollowsSetup(agents.Agent):
    """The SDK asks for the tools before each request. Its context is the list of setups."""

    deferring = False

    async def get_all_tools(self, run_context):
        tools = [self.echoing_tool(spec) for spec in run_context.context[0]["tools"]]
        return [*tools, agents.ToolSearchTool()] if tools and self.deferring else tools

    def echoing_tool(self, spec):
        async def run(call, arguments):
            del call.context[0]  # running a tool is what changes the tool set
            return arguments

        return agents.FunctionTool(
            name=spec["name"],
            description=spec["description"],
            params_json_schema=spec["input_schema"],
            on_invoke_tool=run,
            strict_json_schema=False,  # strict mode refuses some valid schemas, such as maps
            defer_loading=self.deferring,
        )


class Session:
    """The SDK keeps the history, and sends all of it each time."""

    steps = ("call", "echo", "prompt", "mode")

    def __init__(self):
        self.http = openai.DefaultAsyncHttpxClient()  # slow to make, so conversations share it

    def start(self, target):
        client = openai.AsyncOpenAI(
            base_url=target["base_url"], api_key=target["api_key"], http_client=self.http
        )
        self.agent = FollowsSetup(
            name="gated",
            model=agents.OpenAIResponsesModel(target["model"], client),
            instructions=lambda run, _: run.context[0]["system"],
        )
        self.stream, self.memory = target["stream"], self.new_memory()

    def new_memory(self):
        return {"session": agents.SQLiteSession("gated")}

    async def turn(self, text, setup, after_calls):
        options = {"context": [setup, *after_calls], "max_turns": 100, **self.memory}
        if not self.stream:
            return await agents.Runner.run(self.agent, text, **options)
        run = agents.Runner.run_streamed(self.agent, text, **options)
        async for _ in run.stream_events():
            pass
        return run


class PreviousResponse(Session):
    """The server keeps the history, and each request names the response before it."""

    def new_memory(self):
        return {"auto_previous_response_id": True}

    async def turn(self, text, setup, after_calls):
        run = await super().turn(text, setup, after_calls)
        self.memory["previous_response_id"] = run.last_response_id


class ToolSearch(Session):
    """Every tool is deferred, for the model to find with the provider's tool search."""

    def start(self, target):
        super().start(target)
        self.agent.deferring = True
