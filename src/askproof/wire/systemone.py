"""Yes/no questions to a /v1/systemone server, through typesafe-sdk."""

from collections.abc import Mapping
from typing import Any

import httpx2
import typesafe_sdk as sdk

from askproof.spec.errors import ModelError
from askproof.spec.models import Endpoint
from askproof.spec.outcome import Usage
from askproof.wire.calls import call, malformed, refused, unreachable


def probabilities(
    endpoint: Endpoint, state: Mapping[str, Any], questions: Mapping[str, str], seconds: float
) -> tuple[dict[str, object], Usage]:
    """The probability of yes, for each question that the server answered."""

    async def ask(http: httpx2.AsyncClient) -> sdk.SystemOneResponse:
        client = sdk.AsyncTypeSafeClient(
            api_key="unused",
            base_url=endpoint.url,
            model=endpoint.name,
            http_client=http,
            retry=sdk.RetryPolicy(max_retries=1, backoff_initial=0.25, timeout=seconds),
            compression=False,
        )
        asked = {key: sdk.Noul(instructions=text) for key, text in questions.items()}
        return await client.system_one(dict(state), asked)

    try:
        response = call(endpoint, seconds, ask)
    except sdk.TypeSafeAPIResponseValidationError:
        raise malformed(endpoint) from None
    except sdk.TypeSafeAPIError as error:
        raise refused(endpoint, error.status, error.body) from None
    except (sdk.TypeSafeError, httpx2.HTTPError):
        raise unreachable(endpoint) from None
    # The SDK drops this key, and a server that cuts the state still answers.
    if response.raw_http_response.json()["usage"].get("truncated"):
        raise ModelError(f"{endpoint.name} read only a part of what it was sent: its window is too small.")
    used = response.usage
    usage = Usage(requests=1, input_tokens=used.input_tokens or 0, output_tokens=used.output_tokens or 0)
    return {key: answer.noul for key, answer in response.nouls.items()}, usage
