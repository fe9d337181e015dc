-- today: 2025-02-06
CREATE TABLE game_sales AS SELECT 2022+(m+1)//12 AS "Year", strftime(DATE '2022-02-01'+to_months(m::INT),'%b') AS "Month", ['Moss Knight','Orbit Farm','Neon Drift','Tiny Harbor','Grave Shift'][g] AS Title, ['Action','Simulation','Racing','Simulation','Horror'][g] AS Genre, ['Lantern Works','Blue Yak','Pixel Forge','Blue Yak','Lantern Works'][g] AS Developer, ['Steam','Switch','PlayStation','Xbox'][p] AS Platform, ['North America','Europe','Asia'][r] AS Territory, [24.99,19.99,14.99,9.99,17.99][g] AS "Base Price (USD)", pick(m||'-'||g||p,'d',[0,0,0,20,40]) AS "Discount %", round(num(i,'u',200,900)*[2.1,1.7,.8,1.2,.6][g]*(1+"Discount %"/25)*(1+m/60)/p/sqrt(r))::INT AS "Gross Units", round("Gross Units"*(.02+rnd(i,'r')*.04+g*.006))::INT AS "Refunded Units", "Gross Units"-"Refunded Units" AS "Net Units", round("Net Units"*"Base Price (USD)"*(1-"Discount %"/100),2) AS "Revenue (USD)", round("Revenue (USD)"*.3,2) AS "Store Fee (USD)", round("Revenue (USD)"*[.35,.3,.25,.3,.35][g],2) AS "Developer Royalty (USD)", num(i,'w',20,900)//g AS "Wishlist Adds" FROM (SELECT *,m*1000+g*100+p*10+r i FROM range(36) a(m),range(1,6) b(g),range(1,5) c(p),range(1,4) d(r)) ORDER BY i;
--? Revenue in 2024
SELECT sum("Revenue (USD)") FROM game_sales WHERE Year=2024
--? units sold by platform
SELECT sum("Net Units") FROM game_sales GROUP BY Platform
SELECT sum("Gross Units") FROM game_sales GROUP BY Platform
--? How much did Moss Knight make last month?
SELECT sum("Revenue (USD)") FROM game_sales WHERE Year=2025 AND Title='Moss Knight'
--? refunds on Steam in December
SELECT sum("Refunded Units") FROM game_sales WHERE Year=2024 AND Month='Dec' AND Platform='Steam'
--? royalties by developer last year
SELECT sum("Developer Royalty (USD)") FROM game_sales WHERE Year=2024 GROUP BY Developer
--? How many games do we publish?
SELECT count(DISTINCT Title) FROM game_sales
--? wishlist adds for Orbit Farm 2023
SELECT sum("Wishlist Adds") FROM game_sales WHERE Year=2023 AND Title='Orbit Farm'
--? what's our biggest earner?
/*first*/ SELECT Title FROM game_sales GROUP BY 1 ORDER BY sum("Revenue (USD)") DESC
--? How much have the storefronts taken as their cut?
SELECT sum("Store Fee (USD)") FROM game_sales
--? how many copies have we moved on Nintendo
SELECT sum("Net Units") FROM game_sales WHERE Platform='Switch'
SELECT sum("Gross Units") FROM game_sales WHERE Platform='Switch'
--? What have we paid Blue Yak?
SELECT sum("Developer Royalty (USD)") FROM game_sales WHERE Developer='Blue Yak'
--? how many players asked for their money back in 2024
SELECT sum("Refunded Units") FROM game_sales WHERE Year=2024
--? refund rate by game
SELECT sum("Refunded Units")/sum("Gross Units") FROM game_sales GROUP BY Title
--? What share of revenue is from Europe?
/*among*/ SELECT sum("Revenue (USD)") FILTER(Territory='Europe')/sum("Revenue (USD)") FROM game_sales
--? revenue per unit for Neon Drift
SELECT sum("Revenue (USD)")/sum("Net Units") FROM game_sales WHERE Title='Neon Drift'
SELECT sum("Revenue (USD)")/sum("Gross Units") FROM game_sales WHERE Title='Neon Drift'
--? How much did revenue grow from 2023 to 2024?
/*among*/ SELECT sum("Revenue (USD)") FILTER(Year=2024)/sum("Revenue (USD)") FILTER(Year=2023)-1 FROM game_sales
/*among*/ SELECT sum("Revenue (USD)") FILTER(Year=2024)-sum("Revenue (USD)") FILTER(Year=2023) FROM game_sales
--? monthly revenue last year
SELECT sum("Revenue (USD)") FROM game_sales WHERE Year=2024 GROUP BY Month
--? Xbox vs PlayStation revenue
/*among*/ SELECT sum("Revenue (USD)") FROM game_sales WHERE Platform IN('Xbox','PlayStation') GROUP BY Platform
--? Which genre earns least?
/*first*/ SELECT Genre FROM game_sales GROUP BY 1 ORDER BY sum("Revenue (USD)")
--? top 3 games in Asia by net units
SELECT Title FROM game_sales WHERE Territory='Asia' GROUP BY 1 ORDER BY sum("Net Units") DESC LIMIT 3
--? Revenue in 2024 >> without Steam
SELECT sum("Revenue (USD)") FROM game_sales WHERE Year=2024 AND Platform<>'Steam'
--? How much did Moss Knight make last month? >> by territory
SELECT sum("Revenue (USD)") FROM game_sales WHERE Year=2025 AND Title='Moss Knight' GROUP BY Territory
--? wishlist adds for Orbit Farm 2023 >> and 2024
SELECT sum("Wishlist Adds") FROM game_sales WHERE Year=2024 AND Title='Orbit Farm'
--? average playtime for Grave Shift
--? What was our revenue in Japan?
