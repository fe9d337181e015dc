-- today: 2025-06-09
-- weight: 3
CREATE TABLE _b AS SELECT m,c,m*100+c i,(.4+rnd(c,'z')*2)*(1+m*.01) z FROM range(29) t(m), range(1,13) u(c);
CREATE TABLE client_billing AS SELECT strftime(DATE '2023-01-01'+to_months(m::INT),'%Y-%m') AS billingPeriod, 'CL'||(200+c) AS clientCode, ['Acorn Toys','Bloom Cosmetics','Cobalt Cycles','Dune Apparel','Ember Candles','Fern Nutrition','Glide Sports','Hearth Home','Indigo Denim','Juniper Skincare','Koala Kids','Lumen Lighting'][c] AS clientName, ['Toys','Beauty','Sports','Fashion','Homeware','Health','Sports','Homeware','Fashion','Beauty','Toys','Homeware'][c] AS sector, ['Venlo','Tilburg','Duisburg'][1+c%3] AS site, ['Sanne Bos','Timo Kraus'][1+c%2] AS accountManager, round(z*num(i,'p',260,340))::INT AS palletsStoredEom, round(z*num(i,'pi',60,130))::INT AS palletsIn, round(z*num(i,'o',2200,3400)*CASE WHEN m%12>9 THEN 1.5 ELSE 1 END)::INT AS ordersShipped, round(ordersShipped*(1.6+rnd(i,'u')*1.4))::INT AS unitsPicked, round(ordersShipped*rnd(i,'e')*.008)::INT AS mispicks, round(ordersShipped*(CASE WHEN sector='Fashion' THEN .2 ELSE .03 END+rnd(i,'r')*.04))::INT AS returnsProcessed, round(unitsPicked/num(i,'h',38,55),1) AS labourHours, palletsStoredEom*11.5 AS storageFee, round(ordersShipped*1.1+unitsPicked*.32,2) AS pickPackFee, round(ordersShipped*(4.1+rnd(i,'f')),2) AS carriageFee, round(storageFee+pickPackFee+carriageFee,2) AS invoiceTotal, CASE WHEN m=28 AND rnd(i,'pd')<.8 OR m>24 AND rnd(i,'pd')<.2 THEN false ELSE true END AS isPaid FROM _b ORDER BY i;
--? Orders shipped last month
SELECT sum(ordersShipped) FROM client_billing WHERE billingPeriod='2025-05'
--? total invoiced by site this year
SELECT sum(invoiceTotal) FROM client_billing WHERE billingPeriod>='2025' GROUP BY site
--? Storage fees for Acorn Toys in 2024
SELECT sum(storageFee) FROM client_billing WHERE clientName='Acorn Toys' AND billingPeriod LIKE '2024%'
--? How many clients do we have?
SELECT count(DISTINCT clientCode) FROM client_billing
--? returns by sector
SELECT sum(returnsProcessed) FROM client_billing GROUP BY sector
--? labour hours at Venlo in March
SELECT sum(labourHours) FROM client_billing WHERE site='Venlo' AND billingPeriod='2025-03'
--? Average monthly invoice for Dune Apparel
SELECT avg(invoiceTotal) FROM client_billing WHERE clientName='Dune Apparel'
--? How much is still outstanding?
SELECT sum(invoiceTotal) FROM client_billing WHERE NOT isPaid
--? how many skids are sitting in our racks now
SELECT sum(palletsStoredEom) FROM client_billing WHERE billingPeriod='2025-05'
--? How often did we send the wrong thing this year?
SELECT sum(mispicks) FROM client_billing WHERE billingPeriod>='2025'
--? what did we charge for postage last year
SELECT sum(carriageFee) FROM client_billing WHERE billingPeriod LIKE '2024%'
--? Who's our biggest customer?
/*first*/ SELECT clientName FROM client_billing GROUP BY 1 ORDER BY sum(invoiceTotal) DESC
--? return rate by sector
SELECT sum(returnsProcessed)/sum(ordersShipped) FROM client_billing GROUP BY sector
--? Units picked per labour hour by site
SELECT sum(unitsPicked)/sum(labourHours) FROM client_billing GROUP BY site
--? What share of our billing is storage?
/*among*/ SELECT sum(storageFee)/sum(invoiceTotal) FROM client_billing
--? pallets stored by month this year
SELECT sum(palletsStoredEom) FROM client_billing WHERE billingPeriod>='2025' GROUP BY billingPeriod
--? How much did orders grow from 2023 to 2024?
/*among*/ SELECT sum(ordersShipped) FROM client_billing WHERE billingPeriod<'2025' GROUP BY left(billingPeriod,4)
/*among*/ SELECT sum(ordersShipped) FILTER(billingPeriod LIKE '2024%')/sum(ordersShipped) FILTER(billingPeriod LIKE '2023%')-1 FROM client_billing
/*among*/ SELECT sum(ordersShipped) FILTER(billingPeriod LIKE '2024%')-sum(ordersShipped) FILTER(billingPeriod LIKE '2023%') FROM client_billing
--? Sanne vs Timo total invoiced
/*among*/ SELECT sum(invoiceTotal) FROM client_billing GROUP BY accountManager
--? top 3 clients by orders this year
SELECT clientName FROM client_billing WHERE billingPeriod>='2025' GROUP BY 1 ORDER BY sum(ordersShipped) DESC LIMIT 3
--? Which site has the most mispicks?
/*first*/ SELECT site FROM client_billing GROUP BY 1 ORDER BY sum(mispicks) DESC
--? Orders shipped last month >> same month last year
SELECT sum(ordersShipped) FROM client_billing WHERE billingPeriod='2024-05'
--? Storage fees for Acorn Toys in 2024 >> and pick and pack?
SELECT sum(pickPackFee) FROM client_billing WHERE clientName='Acorn Toys' AND billingPeriod LIKE '2024%'
--? total invoiced by site this year >> by sector instead
SELECT sum(invoiceTotal) FROM client_billing WHERE billingPeriod>='2025' GROUP BY sector
--? What percent of orders shipped same day?
--? profit per client
