-- today: 2025-02-04
-- weight: 3
CREATE TABLE branches AS SELECT 100+k "Branch No", ['Leeds','York','Newcastle','Manchester','Liverpool','Chester','Birmingham','Nottingham','Leicester','Bristol','Reading','Brighton'][k] "Branch Name", ['North East','North West','Midlands','South'][1+(k-1)//3] "Area", ['High Street','Retail Park','Shopping Centre'][1+k%3] "Format", num(k,'s',30,110)*100 "Selling Space (sq ft)", DATE '2006-03-01'+num(k,'o',0,5000)::INT "Opened", ['A. Shah','B. Moss','C. Reid','D. Kaur','E. Bell','F. Lowe','G. Hunt','H. Ali','I. Ford','J. Nash','K. Webb','L. Cole'][k] "Branch Manager" FROM range(1,13) t(k);
CREATE TABLE _b AS SELECT k,w,k*1000+w i, DATE '2023-01-07'+(w*7)::INT d, (rnd(w,'p')<.25)::INT pr, (2500+rnd(k,'b')*4500)*(1+w*.0008)*CASE month(d) WHEN 12 THEN 1.55 WHEN 11 THEN 1.2 ELSE 1 END base, (base*(.88+rnd(i,'f')*.2+pr*.12))::INT f, (f*(.17+rnd(k,'c')*.07+rnd(i,'c')*.02))::INT tr, round(tr*(24+rnd(i,'a')*6),2) s FROM range(1,13) a(k), range(109) b(w);
CREATE TABLE weekly_trading AS SELECT d "Week Ending", 100+k "Branch No", pr "Promo Week", f "Footfall", tr "Transactions", (tr*(2+rnd(i,'u')))::INT "Units", s "Net Sales ex VAT (£)", round(s*.2,2) "VAT (£)", round(base*5.7,-2) "Budget (£)", round(s*(.44+rnd(i,'m')*.06-pr*.05),2) "Cash Margin (£)", round(s*(.02+pr*.08+rnd(i,'k')*.02),2) "Markdown (£)", round(s*rnd(i,'r')*.07,2) "Refunds (£)", round(s*rnd(i,'l')*.025,2) "Stock Loss (£)", (110+base/28+num(i,'h',0,30))::INT "Colleague Hours", round("Colleague Hours"*12.9,2) "Payroll (£)", num(i,'cc',10,90) "C&C Orders" FROM _b ORDER BY 1,2;
--? Total sales in 2024
SELECT sum("Net Sales ex VAT (£)") FROM weekly_trading WHERE year("Week Ending")=2024
--? sales by region last month
SELECT sum("Net Sales ex VAT (£)") FROM weekly_trading JOIN branches USING("Branch No") WHERE year("Week Ending")=2025 AND month("Week Ending")=1 GROUP BY Area
--? Average weekly sales at Leeds
SELECT avg("Net Sales ex VAT (£)") FROM weekly_trading JOIN branches USING("Branch No") WHERE "Branch Name"='Leeds'
--? How many transactions did Bristol do in December?
SELECT sum(Transactions) FROM weekly_trading JOIN branches USING("Branch No") WHERE "Branch Name"='Bristol' AND year("Week Ending")=2024 AND month("Week Ending")=12
--? refunds by store last year
SELECT sum("Refunds (£)") FROM weekly_trading WHERE year("Week Ending")=2024 GROUP BY "Branch No"
--? How many retail park stores do we have?
SELECT count(*) FROM branches WHERE Format='Retail Park'
--? click and collect orders this year
SELECT sum("C&C Orders") FROM weekly_trading WHERE year("Week Ending")=2025
--? Staff hours in the Midlands in November
SELECT sum("Colleague Hours") FROM weekly_trading JOIN branches USING("Branch No") WHERE Area='Midlands' AND year("Week Ending")=2024 AND month("Week Ending")=11
--? How many people came through the door last month?
SELECT sum(Footfall) FROM weekly_trading WHERE year("Week Ending")=2025 AND month("Week Ending")=1
--? what did shrink cost us in 2024
SELECT sum("Stock Loss (£)") FROM weekly_trading WHERE year("Week Ending")=2024
--? What was the wage bill for York last year?
SELECT sum("Payroll (£)") FROM weekly_trading JOIN branches USING("Branch No") WHERE "Branch Name"='York' AND year("Week Ending")=2024
--? average basket value
SELECT sum("Net Sales ex VAT (£)")/sum(Transactions) FROM weekly_trading
SELECT avg("Net Sales ex VAT (£)"/Transactions) FROM weekly_trading
--? conversion rate by store
SELECT sum(Transactions)/sum(Footfall) FROM weekly_trading GROUP BY "Branch No"
SELECT avg(Transactions/Footfall) FROM weekly_trading GROUP BY "Branch No"
--? Payroll as a percentage of sales in 2024
/*among*/ SELECT sum("Payroll (£)")/sum("Net Sales ex VAT (£)") FROM weekly_trading WHERE year("Week Ending")=2024
--? What share of sales comes from the South?
/*among*/ SELECT sum("Net Sales ex VAT (£)") FILTER (Area='South')/sum("Net Sales ex VAT (£)") FROM weekly_trading JOIN branches USING("Branch No")
--? Sales growth 2024 on 2023
/*among*/ SELECT sum("Net Sales ex VAT (£)") FILTER (year("Week Ending")=2024)/sum("Net Sales ex VAT (£)") FILTER (year("Week Ending")=2023)-1 FROM weekly_trading
/*among*/ SELECT sum("Net Sales ex VAT (£)") FILTER (year("Week Ending")=2024)-sum("Net Sales ex VAT (£)") FILTER (year("Week Ending")=2023) FROM weekly_trading
/*among*/ SELECT sum("Net Sales ex VAT (£)") FROM weekly_trading WHERE year("Week Ending")<2025 GROUP BY year("Week Ending")
--? Do we sell more in an average promo week than a normal one?
/*among*/ SELECT avg("Net Sales ex VAT (£)") FROM weekly_trading GROUP BY "Promo Week"
/*among*/ SELECT sum("Net Sales ex VAT (£)")/count(DISTINCT "Week Ending") FROM weekly_trading GROUP BY "Promo Week"
--? did we hit budget last month
/*among*/ SELECT sum("Net Sales ex VAT (£)"), sum("Budget (£)") FROM weekly_trading WHERE year("Week Ending")=2025 AND month("Week Ending")=1
/*among*/ SELECT sum("Net Sales ex VAT (£)")-sum("Budget (£)") FROM weekly_trading WHERE year("Week Ending")=2025 AND month("Week Ending")=1
/*among*/ SELECT sum("Net Sales ex VAT (£)")/sum("Budget (£)") FROM weekly_trading WHERE year("Week Ending")=2025 AND month("Week Ending")=1
--? Bottom 3 stores by sales in 2024
SELECT "Branch Name" FROM weekly_trading JOIN branches USING("Branch No") WHERE year("Week Ending")=2024 GROUP BY 1 ORDER BY sum("Net Sales ex VAT (£)") LIMIT 3
--? What was our best week?
/*first*/ SELECT "Week Ending" FROM weekly_trading GROUP BY 1 ORDER BY sum("Net Sales ex VAT (£)") DESC
--? Total sales in 2024 >> by store format
SELECT sum("Net Sales ex VAT (£)") FROM weekly_trading JOIN branches USING("Branch No") WHERE year("Week Ending")=2024 GROUP BY Format
--? Average weekly sales at Leeds >> and Brighton?
SELECT avg("Net Sales ex VAT (£)") FROM weekly_trading JOIN branches USING("Branch No") WHERE "Branch Name"='Brighton'
--? refunds by store last year >> what's the total
SELECT sum("Refunds (£)") FROM weekly_trading WHERE year("Week Ending")=2024
--? How much rent do we pay in Manchester?
--? menswear sales last month
