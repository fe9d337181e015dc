-- today: 2025-11-05
CREATE TABLE mail_drops AS SELECT 'K'||(2200+i) KEYCODE, DATE '2024-01-08'+num(i,'d',0,660)::INT DROP_DT, DROP_DT+6 IN_HOME_DT, pick(i,'f',['Postcard','Catalog','Letter','Self-Mailer']) FORMAT, pick(i,'s',['Active Buyers','Lapsed','Prospects','VIP']) SEGMENT, pick(i,'o',['Free Shipping','15% Off','Free Gift','No Offer']) OFFER, pick(i,'v',['Lakeside Press','Corbin Print','MailWorks']) PRINTER, num(i,'q',20,400)*100 QTY_MAILED, round(QTY_MAILED*rnd(i,'u')*0.04)::INT QTY_UNDELIV, round(QTY_MAILED*(0.4+rnd(i,'r'))*CASE SEGMENT WHEN 'VIP' THEN 0.05 WHEN 'Prospects' THEN 0.008 WHEN 'Lapsed' THEN 0.014 ELSE 0.03 END)::INT RESPONSES, round(RESPONSES*(0.5+0.3*rnd(i,'n')))::INT ORDERS, round(ORDERS*(70+60*rnd(i,'a')),2) REVENUE, round(QTY_MAILED*if(FORMAT='Catalog',0.52,0.14)*(0.9+0.2*rnd(i,'p')),2) PRINT_COST, round(QTY_MAILED*0.33,2) POSTAGE_COST, round(PRINT_COST+POSTAGE_COST,2) TOTAL_COST, (rnd(i,'t')<0.2)::INT TEST_FLG FROM range(480) t(i);
--? revenue this year
SELECT sum(REVENUE) FROM mail_drops WHERE year(DROP_DT)=2025
SELECT sum(REVENUE) FROM mail_drops WHERE year(IN_HOME_DT)=2025
--? How many pieces did we mail last month?
SELECT sum(QTY_MAILED) FROM mail_drops WHERE DROP_DT>='2025-10-01'
--? orders by offer
SELECT sum(ORDERS) FROM mail_drops GROUP BY OFFER
--? Postage in 2024
SELECT sum(POSTAGE_COST) FROM mail_drops WHERE year(DROP_DT)=2024
--? how many catalog drops went to prospects
SELECT count(*) FROM mail_drops WHERE FORMAT='Catalog' AND SEGMENT='Prospects'
--? Average cost of a postcard drop
SELECT avg(TOTAL_COST) FROM mail_drops WHERE FORMAT='Postcard'
--? print cost by printer
SELECT sum(PRINT_COST) FROM mail_drops GROUP BY PRINTER
--? how many came back return to sender?
SELECT sum(QTY_UNDELIV) FROM mail_drops
--? What have we spent on stamps this year?
SELECT sum(POSTAGE_COST) FROM mail_drops WHERE year(DROP_DT)=2025
--? what's our AOV
SELECT sum(REVENUE)/sum(ORDERS) FROM mail_drops
--? Which audience brings in the most money?
/*first*/ SELECT SEGMENT FROM mail_drops GROUP BY 1 ORDER BY sum(REVENUE) DESC
--? ROAS on catalogs
SELECT sum(REVENUE)/sum(TOTAL_COST) FROM mail_drops WHERE FORMAT='Catalog'
--? response rate by segment
SELECT sum(RESPONSES)/sum(QTY_MAILED) FROM mail_drops GROUP BY SEGMENT
SELECT sum(RESPONSES)/sum(QTY_MAILED-QTY_UNDELIV) FROM mail_drops GROUP BY SEGMENT
--? Cost per order this year
SELECT sum(TOTAL_COST)/sum(ORDERS) FROM mail_drops WHERE year(DROP_DT)=2025
--? what percent of drops were tests
/*among*/ SELECT avg(TEST_FLG) FROM mail_drops
--? revenue by quarter in 2024
SELECT sum(REVENUE) FROM mail_drops WHERE year(DROP_DT)=2024 GROUP BY quarter(DROP_DT)
--? Did free shipping get more orders than free gift?
/*among*/ SELECT sum(ORDERS) FROM mail_drops WHERE OFFER LIKE 'Free%' GROUP BY OFFER
--? How did total cost change from August to September?
/*among*/ SELECT sum(TOTAL_COST) FROM mail_drops WHERE year(DROP_DT)=2025 AND month(DROP_DT) IN (8,9) GROUP BY month(DROP_DT)
/*among*/ SELECT sum(if(month(DROP_DT)=9,1,-1)*TOTAL_COST) FROM mail_drops WHERE year(DROP_DT)=2025 AND month(DROP_DT) IN (8,9)
/*among*/ SELECT sum(TOTAL_COST) FILTER(month(DROP_DT)=9)/sum(TOTAL_COST) FILTER(month(DROP_DT)=8)-1 FROM mail_drops WHERE year(DROP_DT)=2025
--? top 5 keycodes by revenue
SELECT KEYCODE FROM mail_drops ORDER BY REVENUE DESC LIMIT 5
--? Which format gets the fewest responses?
/*first*/ SELECT FORMAT FROM mail_drops GROUP BY 1 ORDER BY sum(RESPONSES)
--? orders by offer >> VIP only
SELECT sum(ORDERS) FROM mail_drops WHERE SEGMENT='VIP' GROUP BY OFFER
--? Postage in 2024 >> and print?
SELECT sum(PRINT_COST) FROM mail_drops WHERE year(DROP_DT)=2024
--? How many pieces did we mail last month? >> break it down by format
SELECT sum(QTY_MAILED) FROM mail_drops WHERE DROP_DT>='2025-10-01' GROUP BY FORMAT
--? response rate by state
--? How many people scanned the QR code?
