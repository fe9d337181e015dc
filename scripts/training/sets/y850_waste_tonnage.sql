-- today: 2025-07-03
-- weight: 3
CREATE TABLE monthly_tonnage AS SELECT c_Y AS "YEAR", c_M AS "MONTH", c_B AS "ZONE", c_K AS "DISTRICT", c_R AS "REFUSETONSCOLLECTED", c_P AS "PAPERTONSCOLLECTED", c_G AS "METALGLASSPLASTICTONS", c_O AS "ORGANICSTONS", c_X AS "XMASTREETONS", c_F AS "TIPPING_FEES" FROM (SELECT 2023+i//144 AS c_Y, 1+i//12%12 AS c_M, ['North', 'South', 'East', 'West'][1+(i%12//3)] AS c_B, 1+i%12 AS c_K, num(i,'cc16_waste_tonnage4monthly_tonnage',2000,5000) AS c_R, num(i,'cc16_waste_tonnage5monthly_tonnage',200,700) AS c_P, num(i,'cc16_waste_tonnage6monthly_tonnage',150,600) AS c_G, num(i,'cc16_waste_tonnage7monthly_tonnage',20,200) AS c_O, if(c_M=1,round(10+rnd(i,'cc16_waste_tonnage8monthly_tonnage')*30),0) AS c_X, c_R*(80+(c_Y-2023)*5) AS c_F FROM range(360) t(i));
--? refuse collected last month
SELECT sum("REFUSETONSCOLLECTED") FROM monthly_tonnage WHERE "YEAR"=2025 AND "MONTH"=6
--? refuse collected last month >> by zone
SELECT sum("REFUSETONSCOLLECTED") FROM monthly_tonnage WHERE "YEAR"=2025 AND "MONTH"=6 GROUP BY "ZONE"
--? paper tons in 2024
SELECT sum("PAPERTONSCOLLECTED") FROM monthly_tonnage WHERE "YEAR"=2024
--? paper tons in 2024 >> North only
SELECT sum("PAPERTONSCOLLECTED") FROM monthly_tonnage WHERE "YEAR"=2024 AND "ZONE" IN ('North')
--? tipping fees this year
SELECT sum("TIPPING_FEES") FROM monthly_tonnage WHERE "YEAR"=2025
--? tipping fees this year >> and last year
SELECT sum("TIPPING_FEES") FROM monthly_tonnage WHERE "YEAR"=2024
--? organics by district
SELECT sum("ORGANICSTONS") FROM monthly_tonnage GROUP BY "DISTRICT"
--? glass metal and plastic in March
SELECT sum("METALGLASSPLASTICTONS") FROM monthly_tonnage WHERE "YEAR"=2025 AND "MONTH"=3
--? district 7 refuse in 2023
SELECT sum("REFUSETONSCOLLECTED") FROM monthly_tonnage WHERE "DISTRICT"=7 AND "YEAR"=2023
--? paper collected by zone
SELECT sum("PAPERTONSCOLLECTED") FROM monthly_tonnage GROUP BY "ZONE"
--? How many districts are there?
SELECT count(DISTINCT "DISTRICT") FROM monthly_tonnage
--? How much garbage did we pick up in 2024?
SELECT sum("REFUSETONSCOLLECTED") FROM monthly_tonnage WHERE "YEAR"=2024
--? How much compost this year?
SELECT sum("ORGANICSTONS") FROM monthly_tonnage WHERE "YEAR"=2025
--? What did the dump charge us last month?
SELECT sum("TIPPING_FEES") FROM monthly_tonnage WHERE "YEAR"=2025 AND "MONTH"=6
--? tons of Christmas trees this year
SELECT sum("XMASTREETONS") FROM monthly_tonnage WHERE "YEAR"=2025
--? tipping fee per ton of refuse
/*among*/ SELECT sum("TIPPING_FEES")/sum("REFUSETONSCOLLECTED") FROM monthly_tonnage
--? South share of refuse
/*among*/ SELECT sum("REFUSETONSCOLLECTED") FILTER (WHERE "ZONE" IN ('South'))/sum("REFUSETONSCOLLECTED") FROM monthly_tonnage
--? What percent of 2024 paper came from West?
/*among*/ SELECT sum("PAPERTONSCOLLECTED") FILTER (WHERE "ZONE" IN ('West'))/sum("PAPERTONSCOLLECTED") FROM monthly_tonnage WHERE "YEAR"=2024
--? monthly refuse in 2024
SELECT sum("REFUSETONSCOLLECTED") FROM monthly_tonnage WHERE "YEAR"=2024 GROUP BY "MONTH"
--? Did organics rise from 2023 to 2024?
/*among*/ SELECT sum("ORGANICSTONS") FROM monthly_tonnage WHERE "YEAR"<2025 GROUP BY "YEAR"
--? East vs West paper
/*among*/ SELECT sum("PAPERTONSCOLLECTED") FROM monthly_tonnage WHERE "ZONE" IN ('East','West') GROUP BY "ZONE"
--? top 3 districts for refuse
SELECT "DISTRICT" FROM monthly_tonnage GROUP BY "DISTRICT" ORDER BY sum("REFUSETONSCOLLECTED") DESC LIMIT 3
--? zone with least organics
/*first*/ SELECT "ZONE" FROM monthly_tonnage GROUP BY "ZONE" ORDER BY sum("ORGANICSTONS") ASC
--? e-waste collected
--? trash per household
