{{ config(alias='fct_orders') }}
select * from {{ ref('raw_orders') }}
