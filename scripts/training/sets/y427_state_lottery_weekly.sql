-- today: 2025-05-05
-- weight: 3
CREATE TABLE lottery_sales AS SELECT DATE '2020-01-04'+7*i::INT "Week Ending", year("Week Ending") "Calendar Year", (20+rnd(i,'j')**3*900)::INT "Advertised Jackpot ($ millions)", num(i,'a',17000000,21000000)+i*12000 "Instant Games", 1200000+"Advertised Jackpot ($ millions)"*num(i,'b',8000,11000) "Powerball", num(i,'c',1100000,3900000) "Mega Millions", num(i,'d',2100000,2600000) "Pick 3", num(i,'e',1600000,2300000) "Pick 4", num(i,'f',2500000,3400000)+i*3000 "Keno", "Instant Games"+Powerball+"Mega Millions"+"Pick 3"+"Pick 4"+Keno "Total Sales", ("Total Sales"*num(i,'p',590,670)/1000)::BIGINT "Prizes Paid", ("Total Sales"*.06)::BIGINT "Retailer Commissions", ("Total Sales"*.96-"Prizes Paid"-"Retailer Commissions")::BIGINT "Transfer to Education Fund", 5100+i+num(i,'r',0,30) "Active Retailers" FROM range(279) t(i);
--? Total sales last month
SELECT sum("Total Sales") FROM lottery_sales WHERE strftime("Week Ending",'%Y-%m')='2025-04'
--? powerball sales in 2024
SELECT sum(Powerball) FROM lottery_sales WHERE "Calendar Year"=2024
--? average weekly Keno sales this year
SELECT avg(Keno) FROM lottery_sales WHERE "Calendar Year"=2025
--? Prizes paid by year
SELECT sum("Prizes Paid") FROM lottery_sales GROUP BY "Calendar Year"
--? How many active retailers do we have?
SELECT "Active Retailers" FROM lottery_sales ORDER BY "Week Ending" DESC LIMIT 1
--? Pick 3 in February
SELECT sum("Pick 3") FROM lottery_sales WHERE strftime("Week Ending",'%Y-%m')='2025-02'
--? how many weeks was the jackpot over 500 million
SELECT count(*) FROM lottery_sales WHERE "Advertised Jackpot ($ millions)">500
--? How much did scratch-offs bring in last year?
SELECT sum("Instant Games") FROM lottery_sales WHERE "Calendar Year"=2024
--? how much went to schools in 2023
SELECT sum("Transfer to Education Fund") FROM lottery_sales WHERE "Calendar Year"=2023
--? What have stores earned from us this year?
SELECT sum("Retailer Commissions") FROM lottery_sales WHERE "Calendar Year"=2025
--? how much did players win in March?
SELECT sum("Prizes Paid") FROM lottery_sales WHERE strftime("Week Ending",'%Y-%m')='2025-03'
--? What was our best week ever?
/*first*/ SELECT "Week Ending" FROM lottery_sales ORDER BY "Total Sales" DESC
--? What share of sales is instant games?
/*among*/ SELECT sum("Instant Games")/sum("Total Sales") FROM lottery_sales
--? prize payout ratio in 2024
/*among*/ SELECT sum("Prizes Paid")/sum("Total Sales") FROM lottery_sales WHERE "Calendar Year"=2024
--? sales per retailer in the latest week
SELECT "Total Sales"/"Active Retailers" FROM lottery_sales ORDER BY "Week Ending" DESC LIMIT 1
--? Powerball vs Mega Millions this year
/*among*/ SELECT sum(Powerball),sum("Mega Millions") FROM lottery_sales WHERE "Calendar Year"=2025
--? monthly sales in 2024
SELECT sum("Total Sales") FROM lottery_sales WHERE "Calendar Year"=2024 GROUP BY month("Week Ending")
--? Did Keno grow from 2023 to 2024?
/*among*/ SELECT sum(Keno) FROM lottery_sales WHERE "Calendar Year" IN (2023,2024) GROUP BY "Calendar Year"
/*among*/ SELECT sum(Keno) FILTER("Calendar Year"=2024)/sum(Keno) FILTER("Calendar Year"=2023)-1 FROM lottery_sales
/*among*/ SELECT sum(Keno) FILTER("Calendar Year"=2024)-sum(Keno) FILTER("Calendar Year"=2023) FROM lottery_sales
--? top 5 weeks for Powerball
SELECT "Week Ending" FROM lottery_sales ORDER BY Powerball DESC LIMIT 5
--? Which year had the highest sales?
/*first*/ SELECT "Calendar Year" FROM lottery_sales GROUP BY 1 ORDER BY sum("Total Sales") DESC
--? powerball sales in 2024 >> and Pick 4
SELECT sum("Pick 4") FROM lottery_sales WHERE "Calendar Year"=2024
--? Total sales last month >> same month last year
SELECT sum("Total Sales") FROM lottery_sales WHERE strftime("Week Ending",'%Y-%m')='2024-04'
--? top 5 weeks for Powerball >> in 2022 only
SELECT "Week Ending" FROM lottery_sales WHERE "Calendar Year"=2022 ORDER BY Powerball DESC LIMIT 5
--? Which county buys the most tickets?
--? unclaimed prizes last year
