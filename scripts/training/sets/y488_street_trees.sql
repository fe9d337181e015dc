-- today: 2025-09-15
-- weight: 3
CREATE TABLE TreeInventory AS SELECT 10000+i AS TreeID, pick(i,'s',['Red Maple','London Plane','Pin Oak','Linden','Ash','Ginkgo','Cherry']) AS CommonName, pick(i,'st',['King St','Mill Rd','Park Ave','Church Ln','Station Rd','Queen St','Bridge St','Canal Way']) AS Street, pick(Street,'w',['Northgate','Southbank','Eastfield']) AS Ward, pick(i,'si',['Sidewalk','Median','Lawn']) AS SiteType, DATE '1990-03-01'+num(i,'d',0,12900)::INT AS PlantedDate, round(2+(2025-year(PlantedDate))*(.25+rnd(i,'h')*.35),2) AS Height_m, round(Height_m*(2.5+rnd(i,'db')*2),1) AS TrunkDiam_cm, pick(i,'c',['1 - Good','1 - Good','2 - Fair','3 - Poor','4 - Dead']) AS Condition, CASE WHEN Condition='4 - Dead' THEN 'Remove' ELSE pick(i,'wk',['None','None','Prune','Treat']) END AS WorkNeeded, CASE WorkNeeded WHEN 'None' THEN NULL WHEN 'Remove' THEN num(i,'e',600,2800) ELSE num(i,'e',90,600) END AS EstWorkCost, (TrunkDiam_cm*num(i,'v',80,160))::INT AS AppraisedValue, CASE WHEN rnd(i,'o')<.22 THEN 'Y' ELSE 'N' END AS OverheadWires, DATE '2025-05-01'+num(i,'in',0,130)::INT AS LastInspected FROM range(2400) t(i);
--? How many trees do we have?
SELECT count(*) FROM TreeInventory
SELECT count(*) FROM TreeInventory WHERE Condition<>'4 - Dead'
--? How many trees do we have? >> on Mill Rd?
SELECT count(*) FROM TreeInventory WHERE Street='Mill Rd'
SELECT count(*) FROM TreeInventory WHERE Street='Mill Rd' AND Condition<>'4 - Dead'
--? Trees by condition
SELECT count(*) FROM TreeInventory GROUP BY Condition
--? Trees by condition >> ash only
SELECT count(*) FROM TreeInventory WHERE CommonName='Ash' GROUP BY Condition
--? Total cost of the pruning work
SELECT sum(EstWorkCost) FROM TreeInventory WHERE WorkNeeded='Prune'
--? Total cost of the pruning work >> and removals?
SELECT sum(EstWorkCost) FROM TreeInventory WHERE WorkNeeded='Remove'
--? Average height of pin oaks
SELECT avg(Height_m) FROM TreeInventory WHERE CommonName='Pin Oak'
--? How many did we plant in 2024?
SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2024
--? How many did we plant in 2024? >> split by site type
SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2024 GROUP BY SiteType
--? trees inspected last month
SELECT count(*) FROM TreeInventory WHERE month(LastInspected)=8
--? Appraised value by ward
SELECT sum(AppraisedValue) FROM TreeInventory GROUP BY Ward
--? How many trees are taller than 15 m?
SELECT count(*) FROM TreeInventory WHERE Height_m>15
--? How many have to come down?
SELECT count(*) FROM TreeInventory WHERE WorkNeeded='Remove'
--? how many are under power lines
SELECT count(*) FROM TreeInventory WHERE OverheadWires='Y'
--? What percent of trees are dead?
/*among*/ SELECT (SELECT count(*) FROM TreeInventory WHERE Condition='4 - Dead')/(SELECT count(*) FROM TreeInventory)
--? Share in good condition by street
SELECT avg((Condition='1 - Good')::INT) FROM TreeInventory GROUP BY Street
--? Red maple share of total appraised value
/*among*/ SELECT (SELECT sum(AppraisedValue) FROM TreeInventory WHERE CommonName='Red Maple')/(SELECT sum(AppraisedValue) FROM TreeInventory)
--? what proportion of sidewalk trees need pruning
/*among*/ SELECT (SELECT count(*) FROM TreeInventory WHERE WorkNeeded='Prune' AND SiteType='Sidewalk')/(SELECT count(*) FROM TreeInventory WHERE SiteType='Sidewalk')
--? Trees planted per year since 2015
SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)>=2015 GROUP BY year(PlantedDate)
--? Did we plant more in 2024 than 2023?
/*among*/ SELECT (SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2023) UNION ALL SELECT (SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2024)
/*among*/ SELECT (SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2024)-(SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2023)
/*among*/ SELECT (SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2024)/(SELECT count(*) FROM TreeInventory WHERE year(PlantedDate)=2023)-1
--? linden vs ginkgo average trunk diameter
/*among*/ SELECT avg(TrunkDiam_cm) FROM TreeInventory WHERE CommonName IN('Linden','Ginkgo') GROUP BY CommonName
--? Compare work cost on King St and Park Ave
/*among*/ SELECT sum(EstWorkCost) FROM TreeInventory WHERE Street IN('King St','Park Ave') GROUP BY Street
--? Most common species
/*first*/ SELECT CommonName FROM TreeInventory GROUP BY CommonName ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Most common species >> and the rarest?
/*first*/ SELECT CommonName FROM TreeInventory GROUP BY CommonName ORDER BY count(*) ASC NULLS LAST LIMIT 1
--? Top 3 streets by estimated work cost
SELECT Street FROM TreeInventory GROUP BY Street ORDER BY sum(EstWorkCost) DESC NULLS LAST LIMIT 3
--? Top 3 streets by estimated work cost >> what about by number of trees
SELECT Street FROM TreeInventory GROUP BY Street ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Which tree is the tallest?
/*first*/ SELECT TreeID FROM TreeInventory GROUP BY TreeID ORDER BY max(Height_m) DESC NULLS LAST LIMIT 1
--? Which street has the most dead trees?
/*first*/ SELECT Street FROM TreeInventory WHERE Condition='4 - Dead' GROUP BY Street ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? How much carbon do our trees store?
--? Which contractor planted the most?
