-- today: 2025-03-01
CREATE TABLE _b AS SELECT d, round(8600+700*sin(n/95)+n*.7+rnd(n,'c')*160,1) cu, round(cu+20+rnd(n,'c3')*110-45,1) cu3, round(2300+170*sin(n/70+1)+n*.15+rnd(n,'a')*60,1) al, round(2750+300*cos(n/120)+rnd(n,'z')*80,1) zn, round(25000-n*8+1500*sin(n/60)+rnd(n,'n')*600) ni, round(1750+n*.85+70*sin(n/50)+rnd(n,'g')*30,2) au, round(21+n*.008+1.6*sin(n/65)+rnd(n,'s'),3) ag, round(88-n*.011+7*sin(n/45)+rnd(n,'b')*3,2) oil, round(1.07+.03*sin(n/110)+rnd(n,'e')*.01,4) fx, (150000+70000*sin(n/140)+rnd(n,'k')*6000)::INT stk, num(n,'v',60000,190000) vol FROM (SELECT n, DATE '2022-01-03'+n::INT d FROM range(1153) t(n)) WHERE isodow(d)<6;
CREATE TABLE daily_prices AS SELECT d "Date", cu "Copper Cash (USD/t)", cu3 "Copper 3M (USD/t)", al "Aluminium (USD/t)", zn "Zinc (USD/t)", ni "Nickel (USD/t)", au "Gold (USD/oz)", ag "Silver (USD/oz)", oil "Brent (USD/bbl)", fx "EUR/USD", stk "Copper Warehouse Stocks (t)", vol "Copper Volume (lots)" FROM _b;
--? average gold price in 2024
SELECT avg(au) FROM _b WHERE year(d)=2024
--? What was zinc on 14 January 2025?
SELECT zn FROM _b WHERE d='2025-01-14'
--? Average aluminium price last month
SELECT avg(al) FROM _b WHERE d>='2025-02-01'
--? latest nickel price
SELECT ni FROM _b ORDER BY d DESC LIMIT 1
--? copper volume this year
SELECT sum(vol) FROM _b WHERE year(d)=2025
--? Lowest silver price in 2023
/*among*/ SELECT min(ag) FROM _b WHERE year(d)=2023
--? how many days was gold above 2500
SELECT count(*) FROM _b WHERE au>2500
--? Where's oil at?
SELECT oil FROM _b ORDER BY d DESC LIMIT 1
--? what was the exchange rate in December, on average
SELECT avg(fx) FROM _b WHERE strftime(d,'%Y%m')='202412'
--? all-time high for spot copper
/*among*/ SELECT max(cu) FROM _b
--? How much inventory is sitting in the sheds now?
SELECT stk FROM _b ORDER BY d DESC LIMIT 1
--? when was crude cheapest
/*first*/ SELECT d FROM _b ORDER BY oil
--? gold to silver ratio in 2024
/*among*/ SELECT avg(au/ag) FROM _b WHERE year(d)=2024
/*among*/ SELECT sum(au)/sum(ag) FROM _b WHERE year(d)=2024
--? What share of days was Brent over 85?
/*among*/ SELECT avg((oil>85)::INT) FROM _b
--? percent of days copper 3M was above cash
/*among*/ SELECT avg((cu3>cu)::INT) FROM _b
--? nickel monthly average for 2024
SELECT avg(ni) FROM _b WHERE year(d)=2024 GROUP BY month(d)
--? Was zinc dearer in 2024 than 2023?
/*among*/ SELECT avg(zn) FROM _b WHERE year(d) IN (2023,2024) GROUP BY year(d)
--? How much has gold gone up this year?
/*among*/ SELECT arg_max(au,d)/arg_min(au,d)-1 FROM _b WHERE year(d)=2025
/*among*/ SELECT arg_max(au,d)-arg_min(au,d) FROM _b WHERE year(d)=2025
/*among*/ SELECT arg_max(au,d)/arg_min(au,d)-1 FROM _b WHERE d>='2024-12-31'
/*among*/ SELECT arg_max(au,d)-arg_min(au,d) FROM _b WHERE d>='2024-12-31'
--? Which year had the highest average aluminium price?
/*first*/ SELECT year(d) FROM _b GROUP BY 1 ORDER BY avg(al) DESC
--? top 5 days by copper volume
SELECT d FROM _b ORDER BY vol DESC LIMIT 5
--? average gold price in 2024 >> and silver?
SELECT avg(ag) FROM _b WHERE year(d)=2024
--? average gold price in 2024 >> by quarter
SELECT avg(au) FROM _b WHERE year(d)=2024 GROUP BY quarter(d)
--? Lowest silver price in 2023 >> and the highest
/*among*/ SELECT max(ag) FROM _b WHERE year(d)=2023
--? average platinum price last year
--? What was gold in 2019?
