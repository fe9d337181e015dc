-- today: 2024-08-02
-- weight: 3
CREATE TABLE dc_daily_flash AS SELECT DATE '2023-01-01'+(i//4)::INT AS "businessDate", ['DON1','RUG2','SWI1','GLA3'][1+i%4] AS "facilityCode", ['Doncaster','Rugby','Swindon','Glasgow'][1+i%4] AS "facilityName", round([2400,3100,1700,1100][1+i%4]*(.8+rnd(i,'o')*.4)*(1+i/15000)*CASE WHEN isodow("businessDate")>5 THEN .6 ELSE 1 END*CASE WHEN month("businessDate")>10 THEN 1.35 ELSE 1 END)::INT AS "ordersReceived", round("ordersReceived"*(.96+rnd(i,'s')*.07))::INT AS "ordersShipped", round("ordersShipped"*rnd(i,'l')*[.05,.08,.04,.11][1+i%4])::INT AS "ordersShippedLate", round("ordersShipped"*(2.6+rnd(i,'u')))::INT AS "unitsPicked", round("unitsPicked"*rnd(i,'e')*.004)::INT AS "pickErrors", round("ordersShipped"/22*(.6+rnd(i,'p')*.8))::INT AS "inboundPallets", round("ordersShipped"*(.03+rnd(i,'t')*.05))::INT AS "rmaProcessed", round("unitsPicked"/[62,70,58,52][1+i%4]*(.9+rnd(i,'h')*.2),1) AS "totalLabourHrs", round("totalLabourHrs"*rnd(i,'ot')*.12,1) AS "otHrs", round("totalLabourHrs"*rnd(i,'ag')*.3,1) AS "agencyHrs", ceil("totalLabourHrs"/7.5)::INT AS "headcountPresent", num(i,'ab',0,3) AS "headcountAbsent", round("totalLabourHrs"*13.4+"otHrs"*6.7+"agencyHrs"*3,2) AS "labourCostGbp", round(3+rnd(i,'ds')*9+i%4,1) AS "dockToStockHrs", round(72+i%4*4+rnd(i,'ut')*12,1) AS "storageUtilPct", (rnd(i,'si')<.03)::INT AS "safetyIncidents" FROM range(578*4) t(i);
--? How many orders did we ship last month?
SELECT sum("ordersShipped") FROM dc_daily_flash WHERE "businessDate">='2024-07-01'
--? Units picked by site this year
SELECT sum("unitsPicked") FROM dc_daily_flash WHERE year("businessDate")=2024 GROUP BY "facilityName"
--? overtime hours at Rugby in June 2024
SELECT sum("otHrs") FROM dc_daily_flash WHERE "facilityName"='Rugby' AND year("businessDate")=2024 AND month("businessDate")=6
--? average dock to stock time
SELECT avg("dockToStockHrs") FROM dc_daily_flash
--? Pallets received in 2023
SELECT sum("inboundPallets") FROM dc_daily_flash WHERE year("businessDate")=2023
--? late orders by warehouse
SELECT sum("ordersShippedLate") FROM dc_daily_flash GROUP BY "facilityName"
--? Average daily orders shipped from Glasgow
SELECT avg("ordersShipped") FROM dc_daily_flash WHERE "facilityName"='Glasgow'
--? picking mistakes last month
SELECT sum("pickErrors") FROM dc_daily_flash WHERE "businessDate">='2024-07-01'
--? What have we spent on wages this year?
SELECT sum("labourCostGbp") FROM dc_daily_flash WHERE year("businessDate")=2024
--? How full was Swindon last month?
SELECT avg("storageUtilPct") FROM dc_daily_flash WHERE "facilityName"='Swindon' AND "businessDate">='2024-07-01'
--? how many accidents have we had this year
SELECT sum("safetyIncidents") FROM dc_daily_flash WHERE year("businessDate")=2024
--? Which shed leans on temps the most?
/*first*/ SELECT "facilityName" FROM dc_daily_flash GROUP BY 1 ORDER BY sum("agencyHrs") DESC
/*first*/ SELECT "facilityName" FROM dc_daily_flash GROUP BY 1 ORDER BY sum("agencyHrs")/sum("totalLabourHrs") DESC
--? What percent of orders go out late?
/*among*/ SELECT sum("ordersShippedLate")/sum("ordersShipped") FROM dc_daily_flash
--? labour cost per order by site
SELECT sum("labourCostGbp")/sum("ordersShipped") FROM dc_daily_flash GROUP BY "facilityName"
SELECT sum("labourCostGbp")/sum("ordersReceived") FROM dc_daily_flash GROUP BY "facilityName"
--? Units picked per labour hour
SELECT sum("unitsPicked")/sum("totalLabourHrs") FROM dc_daily_flash
--? orders shipped by month this year
SELECT sum("ordersShipped") FROM dc_daily_flash WHERE year("businessDate")=2024 GROUP BY month("businessDate")
--? How did July's labour cost compare with July last year?
/*among*/ SELECT sum("labourCostGbp") FROM dc_daily_flash WHERE month("businessDate")=7 GROUP BY year("businessDate")
/*among*/ SELECT sum("labourCostGbp") FILTER(year("businessDate")=2024)/sum("labourCostGbp") FILTER(NOT year("businessDate")=2024)-1 FROM dc_daily_flash WHERE month("businessDate")=7
/*among*/ SELECT sum("labourCostGbp") FILTER(year("businessDate")=2024)-sum("labourCostGbp") FILTER(NOT year("businessDate")=2024) FROM dc_daily_flash WHERE month("businessDate")=7
--? Doncaster vs Rugby returns
/*among*/ SELECT sum("rmaProcessed") FROM dc_daily_flash WHERE "facilityName" IN ('Doncaster','Rugby') GROUP BY "facilityName"
--? What was our biggest shipping day ever?
/*first*/ SELECT "businessDate" FROM dc_daily_flash GROUP BY 1 ORDER BY sum("ordersShipped") DESC
--? Which site has the worst pick error rate?
/*first*/ SELECT "facilityName" FROM dc_daily_flash GROUP BY 1 ORDER BY sum("pickErrors")/sum("unitsPicked") DESC
--? How many orders did we ship last month? >> per site
SELECT sum("ordersShipped") FROM dc_daily_flash WHERE "businessDate">='2024-07-01' GROUP BY "facilityName"
--? overtime hours at Rugby in June 2024 >> what about Swindon
SELECT sum("otHrs") FROM dc_daily_flash WHERE "facilityName"='Swindon' AND year("businessDate")=2024 AND month("businessDate")=6
--? Units picked by site this year >> all together?
SELECT sum("unitsPicked") FROM dc_daily_flash WHERE year("businessDate")=2024
--? Who is our fastest picker?
--? courier spend last month
