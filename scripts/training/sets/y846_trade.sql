-- today: 2025-07-03
-- weight: 3
CREATE TABLE merchandise_trade AS SELECT c_Y AS "refYear", c_M AS "refMonth", c_F AS "flowDesc", c_P AS "partnerDesc", c_x4 AS "cmdCode", c_C AS "cmdDesc", c_W AS "netWgt", c_V AS "primaryValue" FROM (SELECT 2023+i//720 AS c_Y, 1+i//60%12 AS c_M, ['Export', 'Import'][1+(i%2)] AS c_F, ['Canada', 'Mexico', 'China', 'Germany', 'Japan', 'Brazil'][1+(i//2%6)] AS c_P, ['87', '10', '30', '72', '27'][1+(i//12%5)] AS c_x4, ['Vehicles', 'Cereals', 'Pharmaceutical products', 'Iron and steel', 'Mineral fuels'][1+(i//12%5)] AS c_C, num(i,'cc12_trade6merchandise_trade',10000,900000) AS c_W, round(c_W*(2+rnd(i,'cc12_trade7merchandise_trade')*9)) AS c_V FROM range(1800) t(i));
--? Exports in 2024
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "refYear"=2024
--? Exports in 2024 >> by country
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "refYear"=2024 GROUP BY "partnerDesc"
--? imports from China this year
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Import') AND "partnerDesc" IN ('China') AND "refYear"=2025
--? imports from China this year >> and from Japan?
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Import') AND "partnerDesc" IN ('Japan') AND "refYear"=2025
--? Imports last month
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Import') AND "refYear"=2025 AND "refMonth"=6
--? Imports last month >> just vehicles
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Import') AND "refYear"=2025 AND "refMonth"=6 AND "cmdDesc" IN ('Vehicles')
--? exports by product
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') GROUP BY "cmdDesc"
--? weight of steel imports in 2023
SELECT sum("netWgt") FROM merchandise_trade WHERE "flowDesc" IN ('Import') AND "cmdDesc" IN ('Iron and steel') AND "refYear"=2023
--? cereal exports to Mexico
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "cmdDesc" IN ('Cereals') AND "partnerDesc" IN ('Mexico')
--? total trade with Brazil
SELECT sum("primaryValue") FROM merchandise_trade WHERE "partnerDesc" IN ('Brazil')
--? March 2024 exports
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "refYear"=2024 AND "refMonth"=3
--? How much did we sell to Germany last year?
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "partnerDesc" IN ('Germany') AND "refYear"=2024
--? What was our trade balance in 2024?
/*among*/ SELECT sum("primaryValue") FILTER (WHERE "flowDesc" IN ('Export'))-sum("primaryValue") FILTER (WHERE "flowDesc" IN ('Import')) FROM merchandise_trade WHERE "refYear"=2024
--? How much medicine do we buy from abroad?
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Import') AND "cmdDesc" IN ('Pharmaceutical products')
--? Who is our biggest customer?
/*first*/ SELECT "partnerDesc" FROM merchandise_trade WHERE "flowDesc" IN ('Export') GROUP BY "partnerDesc" ORDER BY sum("primaryValue") DESC
--? China share of imports
/*among*/ SELECT sum("primaryValue") FILTER (WHERE "partnerDesc" IN ('China'))/sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Import')
--? What percent of exports is fuel?
/*among*/ SELECT sum("primaryValue") FILTER (WHERE "cmdDesc" IN ('Mineral fuels'))/sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export')
--? value per kg of cereal exports
/*among*/ SELECT sum("primaryValue")/sum("netWgt") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "cmdDesc" IN ('Cereals')
--? monthly exports this year
SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "refYear"=2025 GROUP BY "refMonth"
--? Did imports grow from 2023 to 2024?
/*among*/ SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Import') AND "refYear"<2025 GROUP BY "refYear"
--? Canada vs Mexico exports
/*among*/ SELECT sum("primaryValue") FROM merchandise_trade WHERE "flowDesc" IN ('Export') AND "partnerDesc" IN ('Canada','Mexico') GROUP BY "partnerDesc"
--? top 3 imported products
SELECT "cmdDesc" FROM merchandise_trade WHERE "flowDesc" IN ('Import') GROUP BY "cmdDesc" ORDER BY sum("primaryValue") DESC LIMIT 3
--? Which country do we import least from?
/*first*/ SELECT "partnerDesc" FROM merchandise_trade WHERE "flowDesc" IN ('Import') GROUP BY "partnerDesc" ORDER BY sum("primaryValue") ASC
--? tariffs collected last year
--? exports by port
